# file-guard.c checks that the main loop never calls these.
file_guard_args = []
foreach function : [
  'open64',
  'stat64',
  'lstat64',
  'realpath',
  'rename',
  'g_access',
  'g_unlink',
  'g_mkdir_with_parents',
  'g_dir_open',
  'g_file_test',
  'g_file_delete',
  'g_file_enumerate_children',
  'g_file_load_bytes',
  'g_file_make_directory_with_parents',
  'g_file_move',
  'g_file_query_exists',
  'g_file_query_file_type',
  'g_file_query_info',
  'g_file_read',
  'g_file_trash',
  'g_key_file_load_from_file',
]
  file_guard_args += '-Wl,--wrap=' + function
endforeach

driver_deps = [
  declare_dependency(link_args: file_guard_args),
  support_dep,
  editor_dep,
  dependency('gtk4-x11', include_type: 'system'),
  dependency('x11', include_type: 'system'),
  declare_dependency(link_args: '-Wl,--wrap=adw_toast_overlay_add_toast'),
]
driver_lib = static_library(
  'driver',
  'file-guard.c',
  'gui-driver.c',
  'gui-files.c',
  'gui-input.c',
  'gui-widgets.c',
  'monkey-hands.c',
  dependencies: driver_deps,
)

# These tests take longest, so they start first. The other window tests come before the short
# tests without a window, which fill the gaps at the end.
slow_gui_tests = ['test-levels', 'test-monkey', 'test-writing']

gui_tests = [
  'test-arranging',
  'test-books',
  'test-campaign',
  'test-checking',
  'test-closing',
  'test-exporting',
  'test-finding',
  'test-gallery',
  'test-grids',
  'test-input',
  'test-painting',
  'test-languages',
  'test-layout',
  'test-levels',
  'test-mazes',
  'test-monkey',
  'test-program',
  'test-promises',
  'test-revising',
  'test-safety',
  'test-staleness',
  'test-studio',
  'test-tabs',
  'test-tracing',
  'test-views',
  'test-window',
  'test-writing',
]

# The tests are compiled as one target, so that they share a precompiled header.
gui_sources = []
foreach name : gui_tests
  gui_sources += name + '.c'
endforeach
gui_objects = static_library(
  'gui-tests',
  gui_sources,
  c_pch: 'pch/gui-libraries.h',
  dependencies: driver_deps,
  build_by_default: false,
)

foreach name : gui_tests
  program = executable(
    ('gui/' + name).underscorify(),
    objects: gui_objects.extract_objects(name + '.c'),
    link_with: driver_lib,
    dependencies: driver_deps,
  )
  test(
    'gui/' + name,
    find_program('with-display'),
    args: program,
    env: test_env,
    depends: test_needs,
    suite: 'gui',
    priority: name in slow_gui_tests ? 2 : 1,
    timeout: 900,
  )
endforeach
