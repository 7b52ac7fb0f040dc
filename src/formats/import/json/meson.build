sources += files(
  'mw-json-cells.c',
  'mw-json-find-maze.c',
  'mw-json-links.c',
  'mw-json-marks.c',
  'mw-json-survey.c',
  'mw-json-tiles.c',
  'mw-json-walls.c',
  'mw-json-words.c',
)
