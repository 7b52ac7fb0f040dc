uses = [analyze_dep]
includes = include_directories('.')
sources = files(
  'mw-balance.c',
  'mw-body.c',
  'mw-course.c',
  'mw-fight-enemies.c',
  'mw-fight-guns.c',
  'mw-fight.c',
  'mw-navigator.c',
  'mw-pilot.c',
  'mw-play-problems.c',
  'mw-player-gunner.c',
  'mw-player.c',
  'mw-playtest.c',
  'mw-run.c',
  'mw-solids.c',
  'mw-special-move.c',
  'mw-walkthrough.c',
  'mw-walk.c',
  'mw-world.c',
)
