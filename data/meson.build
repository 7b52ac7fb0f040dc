install_data(app_id + '.gschema.xml', install_dir: get_option('datadir') / 'glib-2.0' / 'schemas')
install_subdir('examples', install_dir: get_option('datadir') / 'mazewright')
install_data(
  'icons/scalable/apps' / app_id + '.svg',
  install_dir: get_option('datadir') / 'icons/hicolor/scalable/apps',
)

# For running from the build folder, and for the tests.
schemas = gnome.compile_schemas(build_by_default: true, depend_files: app_id + '.gschema.xml')
schema_dir = meson.current_build_dir()

gnome.post_install(glib_compile_schemas: true)
