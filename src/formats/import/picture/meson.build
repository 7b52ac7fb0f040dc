sources += files(
  'mw-bitmap.c',
  'mw-picture-search.c',
  'mw-pixel-grid-fit.c',
  'mw-pixel-grid-marks.c',
  'mw-pixel-grid.c',
  'mw-raster.c',
  'mw-trace-guess.c',
  'mw-trace.c',
)
