# The editor's help is this folder and the README, converted to HTML.
lowdown = find_program('lowdown', required: has_editor ? get_option('auto_features') : false)
has_manual = has_editor and lowdown.found()
summary('Manual', has_manual, bool_yn: true)

manual = []
if has_manual
  manual = custom_target(
    'manual',
    output: 'manual',
    depfile: 'manual.d',
    command: [find_program('../build-aux/manual'), lowdown, '@OUTPUT@', '@DEPFILE@'],
    install: true,
    install_dir: get_option('datadir') / 'mazewright',
  )
endif
