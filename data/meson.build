bindir = get_option('prefix') / get_option('bindir')
datadir = get_option('datadir')
po_dir = meson.project_source_root() / 'po'

# Launchers get whole paths, because a desktop's PATH need not hold the prefix.
programs = configuration_data({'bindir': bindir})
foreach key, name : {'editor': 'mazewright', 'cli': 'mazewright-cli'}
  programs.set(key, bindir.contains(' ') ? '"@0@"'.format(bindir / name) : bindir / name)
endforeach

i18n.merge_file(
  input: app_id + '.mime.xml.in',
  output: app_id + '.xml',
  po_dir: po_dir,
  install: true,
  install_dir: datadir / 'mime/packages',
)
configure_file(
  input: app_id + '.thumbnailer.in',
  output: '@BASENAME@',
  configuration: programs,
  install_dir: datadir / 'thumbnailers',
)

install_subdir('examples', install_dir: datadir / 'mazewright')

foreach name : has_editor ? ['mazewright', 'mazewright-cli'] : ['mazewright-cli']
  configure_file(
    input: 'man' / name + '.1.in',
    output: '@BASENAME@',
    configuration: {'version': meson.project_version(), 'datadir': get_option('prefix') / datadir},
    install_dir: get_option('mandir') / 'man1',
  )
  install_data('completions' / name, install_dir: datadir / 'bash-completion/completions')
endforeach

if has_editor
  i18n.merge_file(
    input: configure_file(
      input: app_id + '.desktop.in.in',
      output: '@BASENAME@',
      configuration: programs,
    ),
    output: app_id + '.desktop',
    type: 'desktop',
    po_dir: po_dir,
    install: true,
    install_dir: datadir / 'applications',
  )
  i18n.merge_file(
    input: app_id + '.metainfo.xml.in',
    output: app_id + '.metainfo.xml',
    po_dir: po_dir,
    install: true,
    install_dir: datadir / 'metainfo',
  )
  install_data(app_id + '.gschema.xml', install_dir: datadir / 'glib-2.0/schemas')
  install_data(
    'icons/scalable/apps' / app_id + '.svg',
    install_dir: datadir / 'icons/hicolor/scalable/apps',
  )
  install_data(
    'icons/symbolic/apps' / app_id + '-symbolic.svg',
    install_dir: datadir / 'icons/hicolor/symbolic/apps',
  )

  # For running from the build folder, and for the tests.
  schemas = gnome.compile_schemas(build_by_default: true, depend_files: app_id + '.gschema.xml')
endif
schema_dir = meson.current_build_dir()

gnome.post_install(
  glib_compile_schemas: has_editor,
  gtk_update_icon_cache: has_editor,
  update_desktop_database: has_editor,
  update_mime_database: true,
)
