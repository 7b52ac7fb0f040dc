analyze_includes = include_directories('.', 'checks', 'level', 'maze')
analyze_lib = static_library(
  'analyze',
  'mw-findings.c',
  'mw-problems.c',
  'checks/mw-check-attributes.c',
  'checks/mw-check-maze.c',
  'checks/mw-check-things.c',
  'checks/mw-check-tiles.c',
  'level/mw-level-caps.c',
  'level/mw-level-moves.c',
  'level/mw-level-route.c',
  'maze/mw-components.c',
  'maze/mw-maze-difficulty.c',
  'maze/mw-maze-repairs.c',
  'maze/mw-maze-route.c',
  'maze/mw-maze-search.c',
  'maze/mw-maze-solution.c',
  'maze/mw-tunnels.c',
  include_directories: analyze_includes,
  dependencies: model_dep,
)
analyze_dep = declare_dependency(
  link_with: analyze_lib,
  include_directories: analyze_includes,
  dependencies: model_dep,
)
