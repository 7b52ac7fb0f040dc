io_lib = static_library(
  'io',
  'mw-change-journal.c',
  'mw-companion.c',
  'mw-draft-folder.c',
  'mw-draft.c',
  'mw-file-changes.c',
  'mw-file-state.c',
  'mw-file-write.c',
  'mw-file.c',
  'mw-path.c',
  'mw-process.c',
  'mw-read-watch.c',
  'mw-scratch.c',
  'mw-stream.c',
  'mw-temporary.c',
  c_args: '-D_GNU_SOURCE',
  dependencies: [formats_dep, unix_dep],
)
io_dep = declare_dependency(
  link_with: io_lib,
  include_directories: '.',
  dependencies: formats_dep,
)
