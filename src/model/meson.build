model_lib = static_library(
  'model',
  'mw-attributes.c',
  'mw-document.c',
  'mw-error.c',
  'mw-floors.c',
  'mw-geometry.c',
  'mw-journal.c',
  'mw-level.c',
  'mw-map.c',
  'mw-maze.c',
  'mw-options.c',
  'mw-process.c',
  'mw-progress.c',
  'mw-strings.c',
  'mw-tiles.c',
  dependencies: base_dep,
)
model_dep = declare_dependency(
  link_with: model_lib,
  include_directories: '.',
  dependencies: base_dep,
)
