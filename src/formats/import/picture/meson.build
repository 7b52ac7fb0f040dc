sources += files(
  'mw-bitmap.c',
  'mw-blot.c',
  'mw-picture-search.c',
  'mw-pixel-grid-fit.c',
  'mw-pixel-grid-judge.c',
  'mw-pixel-grid.c',
  'mw-raster.c',
  'mw-sampler-check.c',
  'mw-sampler-marks.c',
  'mw-sampler.c',
  'mw-trace-guess.c',
  'mw-trace.c',
)
