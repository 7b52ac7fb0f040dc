uses = [io_dep]
includes = include_directories('.')
sources = files(
  'mw-campaign-change-amend.c',
  'mw-campaign-change-apply.c',
  'mw-campaign-change-symlinks.c',
  'mw-campaign-order.c',
  'mw-campaign-pack.c',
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
)
