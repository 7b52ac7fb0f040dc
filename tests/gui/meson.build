driver_deps = [
  support_dep,
  editor_dep,
  dependency('gtk4-x11', include_type: 'system'),
  dependency('x11', include_type: 'system'),
  declare_dependency(link_args: '-Wl,--wrap=adw_toast_overlay_add_toast'),
]
driver_lib = static_library(
  'driver',
  'gui-driver.c',
  'monkey-hands.c',
  dependencies: driver_deps,
)

foreach name : [
  'test-arranging',
  'test-campaign',
  'test-checking',
  'test-closing',
  'test-exporting',
  'test-finding',
  'test-gallery',
  'test-input',
  'test-painting',
  'test-languages',
  'test-levels',
  'test-mazes',
  'test-monkey',
  'test-program',
  'test-promises',
  'test-safety',
  'test-staleness',
  'test-studio',
  'test-tabs',
  'test-views',
  'test-window',
  'test-writing',
]
  program = executable(
    ('gui/' + name).underscorify(),
    name + '.c',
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
    timeout: 900,
  )
endforeach
