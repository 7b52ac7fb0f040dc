base_lib = static_library(
  'base',
  'mw-color.c',
  'mw-error.c',
  'mw-geometry.c',
  'mw-memory.c',
  'mw-notify.c',
  'mw-object.c',
  'mw-options.c',
  'mw-progress.c',
  'mw-random.c',
  'mw-strings.c',
  dependencies: system_dep,
)
base_dep = declare_dependency(
  link_with: base_lib,
  include_directories: '.',
  dependencies: system_dep,
)
