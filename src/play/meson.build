play_lib = static_library(
  'play',
  'mw-body.c',
  'mw-pilot.c',
  'mw-playtest.c',
  'mw-run.c',
  'mw-solids.c',
  'mw-special-move.c',
  'mw-walkthrough.c',
  'mw-walk.c',
  'mw-world.c',
  dependencies: analyze_dep,
)
play_dep = declare_dependency(
  link_with: play_lib,
  include_directories: '.',
  dependencies: analyze_dep,
)
