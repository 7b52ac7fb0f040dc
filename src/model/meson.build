model_includes = include_directories('.', 'level', 'maze')
model_lib = static_library(
  'model',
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
  'level/mw-tiles.c',
  'maze/mw-lattice.c',
  'maze/mw-maze-cells.c',
  'maze/mw-maze-clipping.c',
  'maze/mw-maze.c',
  c_pch: '../pch/mw-glib.h',
  include_directories: model_includes,
  dependencies: base_dep,
)
model_dep = declare_dependency(
  link_with: model_lib,
  include_directories: model_includes,
  dependencies: base_dep,
)
