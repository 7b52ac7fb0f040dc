uses = [system_dep]
includes = include_directories('.')
sources = files(
  'mw-color.c',
  'mw-dijkstra.c',
  'mw-error.c',
  'mw-geometry.c',
  'mw-memory.c',
  'mw-notify.c',
  'mw-object.c',
  'mw-options.c',
  'mw-progress.c',
  'mw-random.c',
  'mw-strings.c',
)
