sources += files(
  'mw-find-drawing.c',
  'mw-format-tiles.c',
  'mw-tile-grid-cut.c',
  'mw-tile-grid-rows.c',
  'mw-tile-grid-write.c',
)
