fuzz_dep = declare_dependency(
  link_with: static_library('fuzz-check', 'fuzz-check.c', dependencies: game_dep),
  dependencies: game_dep,
)

test(
  'fuzz/test-samples',
  executable('test_samples', 'test-samples.c', dependencies: [fuzz_dep, support_dep]),
  env: test_env,
  suite: 'unit',
  timeout: 300,
)

# Needs clang; build-aux/fuzz builds it.
executable(
  'fuzzer',
  'fuzzer.c',
  dependencies: fuzz_dep,
  link_args: '-fsanitize=fuzzer',
  build_by_default: false,
)
