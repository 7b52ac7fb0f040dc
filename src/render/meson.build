render_lib = static_library(
  'render',
  'mw-eye.c',
  'mw-glyphs.c',
  'mw-iso.c',
  'mw-materials.c',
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
  c_args: cc.get_supported_arguments('-fno-math-errno'),
  dependencies: [play_dep, cairo_dep],
)
render_dep = declare_dependency(
  link_with: render_lib,
  include_directories: '.',
  dependencies: [play_dep, cairo_dep],
)
