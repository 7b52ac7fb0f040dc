game_lib = static_library(
  'game',
  'mw-campaign-change-amend.c',
  'mw-campaign-change-apply.c',
  'mw-campaign-change-symlinks.c',
  'mw-campaign-order.c',
  'mw-campaign.c',
  'mw-check-file.c',
  'mw-check-folder.c',
  'mw-check-misreadings.c',
  'mw-game-differences.c',
  'mw-game-reading.c',
  'mw-level-link.c',
  'mw-maps-folder.c',
  'mw-quickload.c',
  'mw-campaign-change.c',
  c_pch: '../pch/mw-glib.h',
  dependencies: io_dep,
)
game_dep = declare_dependency(
  link_with: game_lib,
  include_directories: '.',
  dependencies: io_dep,
)
