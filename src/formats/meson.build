formats_deps = [generate_dep, render_dep]
formats_lib = static_library(
  'formats',
  'mw-dqm-layout.c',
  'mw-dqm-write.c',
  'mw-draft.c',
  'mw-encode.c',
  'mw-file.c',
  'mw-format.c',
  'mw-format-art.c',
  'mw-format-dqm.c',
  'mw-format-json.c',
  'mw-format-text.c',
  'mw-input.c',
  'mw-json-read.c',
  'mw-json-tokens.c',
  'mw-json-write.c',
  'mw-maps-folder.c',
  'mw-patch.c',
  'mw-picture.c',
  'mw-source.c',
  'mw-text-read.c',
  dependencies: [formats_deps, json_dep],
)
formats_dep = declare_dependency(
  link_with: formats_lib,
  include_directories: '.',
  dependencies: formats_deps,
)
