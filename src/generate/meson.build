generate_lib = static_library(
  'generate',
  'mw-generator.c',
  'mw-generator-branch.c',
  'mw-generator-odds.c',
  'mw-generator-options.c',
  'mw-generator-random.c',
  'mw-level-from-maze.c',
  dependencies: analyze_dep,
)
generate_dep = declare_dependency(
  link_with: generate_lib,
  include_directories: '.',
  dependencies: analyze_dep,
)
