sources += files(
  'mw-legend.c',
  'mw-level-from-tile-grid.c',
  'mw-points.c',
  'mw-token-table.c',
  'mw-wall-bits.c',
)

subdir('json')
subdir('picture')
subdir('text')
