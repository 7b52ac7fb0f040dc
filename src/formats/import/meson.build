sources += files(
  'mw-level-from-tile-grid.c',
  'mw-points.c',
)

subdir('json')
subdir('picture')
subdir('text')
