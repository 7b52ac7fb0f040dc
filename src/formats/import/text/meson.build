sources += files(
  'mw-blocks-guess.c',
  'mw-cell-list.c',
  'mw-check-surroundings.c',
  'mw-find-drawing.c',
  'mw-guess-hex.c',
  'mw-guess-spacing.c',
  'mw-guess-style.c',
  'mw-indirect-table.c',
  'mw-skip-prefixes.c',
  'mw-tile-grid-read.c',
  'mw-tile-grid-rows.c',
)
