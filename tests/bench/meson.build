bench_dep = declare_dependency(
  link_with: static_library('bench', 'bench-support.c', dependencies: support_dep),
  dependencies: support_dep,
)
bench_env = {
  'GSETTINGS_SCHEMA_DIR': schema_dir,
  'LC_ALL': 'C.UTF-8',
  'MALLOC_PERTURB_': '0',
  'MW_CLI': cli.full_path(),
  'MW_EDITOR': editor.full_path(),
  'MW_SCREEN': '1600x1000',
}
dense_env = {'MW_SCREEN': '3840x2056', 'GDK_SCALE': '2'}

foreach name : ['commands', 'reading', 'route', 'scaling', 'walk']
  program = executable('bench_' + name, 'bench-' + name + '.c', dependencies: bench_dep)
  benchmark(name, program, env: bench_env, depends: test_needs, timeout: 0, verbose: true)
endforeach

foreach name : ['frames', 'memory', 'pointer', 'stalls', 'start']
  program = executable(
    'bench_' + name,
    'bench-' + name + '.c',
    include_directories: '../gui',
    link_with: driver_lib,
    link_args: name == 'stalls' ? '-Wl,--wrap=g_main_context_iteration' : [],
    dependencies: [bench_dep, driver_deps],
  )
  benchmark(
    name,
    find_program('../gui/with-display'),
    args: name == 'frames' ? [program, '-p', '/frames'] : program,
    env: bench_env + (name == 'pointer' ? dense_env : {}),
    depends: test_needs,
    timeout: 0,
    verbose: true,
  )
  if name == 'frames'
    benchmark(
      'dense',
      find_program('../gui/with-display'),
      args: [program, '-p', '/dense'],
      env: bench_env + dense_env,
      depends: test_needs,
      timeout: 0,
      verbose: true,
    )
  endif
endforeach
