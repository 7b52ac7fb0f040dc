render_includes = include_directories('.', '3d', 'figures', 'plan')
render_lib = static_library(
  'render',
  'mw-cairo-helpers.c',
  'mw-viewport.c',
  '3d/mw-first-person.c',
  '3d/mw-iso.c',
  '3d/mw-materials.c',
  'figures/mw-figure.c',
  'plan/mw-glyphs.c',
  'plan/mw-paint-fine-maze.c',
  'plan/mw-paint-level.c',
  'plan/mw-paint-maze.c',
  'plan/mw-paint-raster.c',
  'plan/mw-paint-route.c',
  'plan/mw-paint-solution.c',
  'plan/mw-paint.c',
  'plan/mw-terrain-art.c',
  'plan/mw-tile-look.c',
  c_args: cc.get_supported_arguments('-fno-math-errno'),
  include_directories: render_includes,
  dependencies: [play_dep, cairo_dep],
)
render_dep = declare_dependency(
  link_with: render_lib,
  include_directories: render_includes,
  dependencies: [play_dep, cairo_dep],
)
