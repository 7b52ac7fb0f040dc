test(
  'install/test-install',
  find_program('test-install'),
  args: [
    meson.project_build_root(),
    bindir,
    get_option('prefix') / datadir,
    get_option('prefix') / get_option('mandir'),
  ],
  env: test_env,
  depends: test_needs,
  suite: ['gui', 'install'],
  priority: 1,
  timeout: 600,
)
