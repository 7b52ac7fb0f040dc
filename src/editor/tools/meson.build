# Tools know no widgets, so they build and are tested without GTK.
tools_lib = static_library(
  'tools',
  'mw-cursor.c',
  'mw-medium.c',
  'mw-medium-level.c',
  'mw-medium-maze.c',
  'mw-selection.c',
  'mw-stroke.c',
  'mw-tool.c',
  'mw-tool-brush.c',
  'mw-tool-carve.c',
  'mw-tool-fill.c',
  'mw-tool-picker.c',
  'mw-tool-select.c',
  'mw-tool-shapes.c',
  'mw-tool-stamp.c',
  'mw-tool-type.c',
  'mw-wall-tracing.c',
  'mw-workbench.c',
  'mw-workbench-overlay.c',
  dependencies: formats_dep,
)
tools_dep = declare_dependency(
  link_with: tools_lib,
  include_directories: '.',
  dependencies: formats_dep,
)
