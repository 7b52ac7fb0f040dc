sources += files(
  'mw-bitmap-grid.c',
  'mw-bitmap.c',
  'mw-mask.c',
  'mw-png-label.c',
  'mw-png-read.c',
)
