play_lib = static_library(
  'play',
  'mw-walk.c',
  dependencies: analyze_dep,
)
play_dep = declare_dependency(
  link_with: play_lib,
  include_directories: '.',
  dependencies: analyze_dep,
)
