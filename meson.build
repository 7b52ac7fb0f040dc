project(
  'mazewright',
  'c',
  version: '0.1.0',
  license: 'MIT',
  meson_version: '>= 1.0',
  default_options: ['c_std=c11', 'warning_level=2', 'buildtype=debugoptimized'],
)

gnome = import('gnome')
i18n = import('i18n')
cc = meson.get_compiler('c')

app_id = 'org.mazewright.Mazewright'

config = configuration_data()
config.set_quoted('MW_APP_ID', app_id)
config.set_quoted('MW_VERSION', meson.project_version())
config.set_quoted('MW_LOCALEDIR', get_option('prefix') / get_option('localedir'))
config.set_quoted('MW_SCHEMAS_FROM_BINDIR', '..' / get_option('datadir') / 'glib-2.0/schemas')
config.set_quoted('MW_MANUAL_FROM_BINDIR', '..' / get_option('datadir') / 'mazewright/manual')
configure_file(output: 'mw-config.h', configuration: config)

# Pinning the API to the oldest supported versions lets one source build on new ones too.
add_project_arguments(
  '-D_DEFAULT_SOURCE',
  '-D_XOPEN_SOURCE=700',
  '-DGETTEXT_PACKAGE="mazewright"',
  '-DG_LOG_DOMAIN="Mazewright"',
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74',
  '-DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_74',
  '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8',
  '-DGDK_VERSION_MAX_ALLOWED=GDK_VERSION_4_8',
  '-DADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_2',
  '-DADW_VERSION_MAX_ALLOWED=ADW_VERSION_1_2',
  '-DJSON_VERSION_MIN_REQUIRED=JSON_VERSION_1_6',
  '-DJSON_VERSION_MAX_ALLOWED=JSON_VERSION_1_6',
  cc.get_supported_arguments(
    '-ffp-contract=off', # Fused arithmetic would let one seed give different mazes.
    '-fno-math-errno', # These three let loops over pixels and cells work on several at once.
    '-fno-trapping-math',
    '-ftree-vectorize',
    '-Wformat=2',
    '-Wmissing-prototypes',
    '-Wpointer-arith',
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wundef',
    '-Wvla',
    '-Wwrite-strings',
    '-Wno-missing-field-initializers',
    '-Wno-unused-parameter',
  ),
  language: 'c',
)

system_dep = declare_dependency(
  include_directories: '.',
  dependencies: [
    dependency('gio-2.0', version: '>= 2.74', include_type: 'system'),
    cc.find_library('m', required: false),
  ],
)
cairo_dep = dependency('cairo', include_type: 'system')
# GEOS is loaded at run time, so only its header is used here.
geos_dep = declare_dependency(
  dependencies: [
    dependency('geos', version: '>= 3.10', include_type: 'system').partial_dependency(
      compile_args: true,
    ),
    dependency('gmodule-no-export-2.0', include_type: 'system'),
  ],
)
pango_dep = dependency('pangocairo', include_type: 'system')
pixbuf_dep = dependency('gdk-pixbuf-2.0', version: '>= 2.42', include_type: 'system')
png_dep = dependency('libpng', version: '>= 1.6', include_type: 'system')
zlib_dep = dependency('zlib', include_type: 'system')
unix_dep = dependency('gio-unix-2.0', include_type: 'system')
json_dep = dependency('json-glib-1.0', version: '>= 1.6', include_type: 'system')

# Without GTK, or with --auto-features=disabled, all but the editor is built.
gtk_dep = dependency(
  'gtk4',
  version: '>= 4.8',
  include_type: 'system',
  required: get_option('auto_features'),
)
has_editor = gtk_dep.found()
summary('Editor', has_editor, bool_yn: true)

subdir('data')
subdir('docs')
subdir('src')
subdir('po')
subdir('tests')
