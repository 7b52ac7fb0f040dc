render_lib = static_library(
  'render',
  'mw-glyphs.c',
  'mw-paint.c',
  'mw-paint-guide.c',
  'mw-paint-level.c',
  'mw-paint-maze.c',
  'mw-paint-route.c',
  'mw-pen.c',
  'mw-sheet.c',
  'mw-terrain-art.c',
  'mw-tile-look.c',
  'mw-view.c',
  dependencies: [analyze_dep, cairo_dep],
)
render_dep = declare_dependency(
  link_with: render_lib,
  include_directories: '.',
  dependencies: [analyze_dep, cairo_dep],
)
