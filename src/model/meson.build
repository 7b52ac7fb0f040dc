uses = [base_dep]
includes = include_directories('.', 'level', 'maze')
sources = files(
  'mw-clip.c',
  'mw-document.c',
  'mw-flood.c',
  'mw-journal.c',
  'mw-map.c',
  'mw-region.c',
  'mw-reshape.c',
  'level/mw-attributes.c',
  'level/mw-floors.c',
  'level/mw-level-clipping.c',
  'level/mw-level.c',
  'level/mw-notes.c',
  'level/mw-tiles.c',
  'maze/mw-lattice.c',
  'maze/mw-maze-cells.c',
  'maze/mw-maze-clipping.c',
  'maze/mw-maze.c',
)
