sources += files(
  'mw-interpret.c',
  'mw-legend.c',
  'mw-token-table.c',
  'mw-wall-bits.c',
)

subdir('json')
subdir('picture')
subdir('text')
