analyze_lib = static_library(
  'analyze',
  'mw-check-attributes.c',
  'mw-check-maze.c',
  'mw-check-things.c',
  'mw-check-tiles.c',
  'mw-findings.c',
  'mw-level-caps.c',
  'mw-level-moves.c',
  'mw-level-route.c',
  'mw-maze-distances.c',
  'mw-maze-guide.c',
  'mw-maze-repairs.c',
  'mw-maze-stats.c',
  'mw-problems.c',
  'mw-regions.c',
  dependencies: model_dep,
)
analyze_dep = declare_dependency(
  link_with: analyze_lib,
  include_directories: '.',
  dependencies: model_dep,
)
