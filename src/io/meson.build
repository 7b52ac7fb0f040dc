uses = [formats_dep]
uses_privately = [unix_dep, declare_dependency(compile_args: '-D_GNU_SOURCE')]
includes = include_directories('.')
sources = files(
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
)
