uses = [analyze_dep]
includes = include_directories('.')
sources = files(
  'mw-body.c',
  'mw-pilot.c',
  'mw-playtest.c',
  'mw-run.c',
  'mw-solids.c',
  'mw-special-move.c',
  'mw-walkthrough.c',
  'mw-walk.c',
  'mw-world.c',
)
