analyze_lib = static_library(
  'analyze',
  'mw-maze-stats.c',
  dependencies: model_dep,
)
analyze_dep = declare_dependency(
  link_with: analyze_lib,
  include_directories: '.',
  dependencies: model_dep,
)
