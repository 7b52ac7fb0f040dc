cli = executable(
  'mazewright-cli',
  'main.c',
  'mw-cli.c',
  'mw-cli-convert.c',
  'mw-cli-gen.c',
  'mw-cli-info.c',
  'mw-cli-io.c',
  'mw-cli-output.c',
  dependencies: [formats_dep, json_dep, dependency('gio-unix-2.0', include_type: 'system')],
  install: true,
)
