session_lib = static_library(
  'session',
  'mw-analysis.c',
  'mw-draft-keeper.c',
  'mw-job.c',
  'mw-map-file.c',
  dependencies: [game_dep, tools_dep],
)
session_dep = declare_dependency(
  link_with: session_lib,
  include_directories: '.',
  dependencies: [game_dep, tools_dep],
)
