session_lib = static_library(
  'session',
  'mw-analysis.c',
  'mw-draft-keeper.c',
  'mw-file-watcher.c',
  'mw-import.c',
  'mw-job.c',
  'mw-map-file.c',
  'mw-recovery.c',
  'mw-sample.c',
  'mw-session-edit.c',
  'mw-session-reload.c',
  'mw-session-save.c',
  'mw-session.c',
  'mw-stamp-library.c',
  'mw-workspace.c',
  dependencies: [game_dep, tools_dep],
)
session_dep = declare_dependency(
  link_with: session_lib,
  include_directories: '.',
  dependencies: [game_dep, tools_dep],
)
