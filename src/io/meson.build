io_lib = static_library(
  'io',
  'mw-changes.c',
  'mw-draft-folder.c',
  'mw-draft.c',
  'mw-file-save.c',
  'mw-file.c',
  'mw-process.c',
  'mw-read-watch.c',
  'mw-stream.c',
  'mw-temporary.c',
  dependencies: [formats_dep, unix_dep],
)
io_dep = declare_dependency(
  link_with: io_lib,
  include_directories: '.',
  dependencies: formats_dep,
)
