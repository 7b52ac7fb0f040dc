sources += files(
  'mw-bitmap-grid.c',
  'mw-bitmap.c',
  'mw-mask.c',
  'mw-picture.c',
  'mw-png-label.c',
  'mw-png-read.c',
  'mw-raster.c',
  'mw-trace-guess.c',
  'mw-trace.c',
)
