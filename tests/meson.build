test_env = environment({
  'G_DEBUG': 'fatal-warnings,gc-friendly',
  'G_SLICE': 'always-malloc',
  'LANGUAGE': '',
  'LC_ALL': 'C.UTF-8',
  'LSAN_OPTIONS': 'suppressions=@0@:print_suppressions=0'.format(
    meson.current_source_dir() / 'leaks.supp',
  ),
  'UBSAN_OPTIONS': 'halt_on_error=1:print_stacktrace=1',
  'GSETTINGS_SCHEMA_DIR': schema_dir,
  'MW_SOURCE_DIR': meson.project_source_root(),
  'MW_CLI': cli.full_path(),
  'MW_EDITOR': has_editor ? editor.full_path() : '',
  'MAZEWRIGHT_LOCALEDIR': catalogue_dir,
  'XDG_STATE_HOME': meson.current_build_dir() / 'state',
  'MW_LOCALE_DIR': meson.current_build_dir(),
})

# A real locale with a decimal comma, which needs no change to the system. Its source is looked for
# when building, since it may be installed after this folder is set up.
localedef = find_program('localedef', required: false)
test_needs = [cli, catalogues, manual]
if localedef.found()
  test_needs += custom_target(
    'german-locale',
    output: 'de_DE.UTF-8',
    command: [
      'sh',
      '-c', 'test ! -e /usr/share/i18n/locales/de_DE || "$0" -i de_DE -f UTF-8 "$1"',
      localedef,
      '@OUTPUT@',
    ],
    build_by_default: true,
  )
endif

# About a hundred programs are linked, which gold does in half the time.
test_link_args = []
if cc.get_linker_id() == 'ld.bfd'
  test_link_args = cc.get_supported_link_arguments('-fuse-ld=gold')
endif

support_dep = declare_dependency(
  link_args: test_link_args,
  link_with: static_library(
    'support',
    'support/mock-remote.c',
    'support/test-campaign-support.c',
    'support/test-command.c',
    'support/test-editor-stand-in.c',
    'support/test-grid-support.c',
    'support/test-support.c',
    dependencies: [session_dep, json_dep],
  ),
  include_directories: 'support',
  dependencies: [session_dep, json_dep, pixbuf_dep, zlib_dep],
)

# These tests replace some functions of the system, to watch them or to make them fail.
wrapped_functions = {
  'io/test-files': ['fsync', 'renameat2'],
  'game/test-interruptions': [
    'fsync',
    'rename',
    'renameat2',
    'g_file_create',
    'g_file_delete',
    'g_file_make_directory',
    'g_file_make_symbolic_link',
    'g_file_move',
    'g_file_trash',
  ],
}

# These tests take longest, so they start first.
slow_tests = ['game/test-interruptions', 'play/test-players', 'play/test-playtest', 'session/test-random-history']

unit_tests = [
  'model/test-document',
  'model/test-floors',
  'model/test-level',
  'model/test-region',
  'model/test-reshaping',
  'analyze/test-balance',
  'analyze/test-level-problems',
  'analyze/test-level-routes',
  'analyze/test-maze-findings',
  'analyze/test-maze-stats',
  'generate/test-designed-solutions',
  'generate/test-dungeons',
  'generate/test-generators',
  'generate/test-level-styles',
  'generate/test-other-grids',
  'generate/test-regrowing',
  'generate/test-shapes',
  'play/test-body',
  'play/test-fights',
  'play/test-players',
  'play/test-playtest',
  'render/test-3d',
  'render/test-paint',
  'formats/test-corpus',
  'formats/test-cutting',
  'formats/test-dqm',
  'formats/test-exports',
  'formats/test-as-saved',
  'formats/test-bad-input',
  'formats/test-books',
  'formats/test-styles',
  'formats/test-mazes',
  'formats/test-grids',
  'formats/test-grid-files',
  'formats/test-other-json',
  'formats/test-tiled',
  'formats/test-pictures',
  'formats/test-refusals',
  'formats/test-reopening',
  'formats/test-tracing',
  'formats/test-wild',
  'formats/test-written-files',
  'formats/test-round-trips',
  'formats/test-scenes',
  'io/test-drafts',
  'io/test-files',
  'io/test-read-watch',
  'game/test-campaign-changes',
  'game/test-campaigns',
  'game/test-interruptions',
  'game/test-reading',
  'cli/test-cli',
  'cli/test-german',
  'cli/test-no-loss',
  'cli/test-promises',
  'cli/test-writing',
  'session/test-analysis',
  'session/test-editing',
  'session/test-export-target',
  'session/test-one-undo',
  'session/test-recovery',
  'session/test-random-history',
  'session/test-saving',
  'session/test-stamps',
  'session/test-tabs',
  'session/test-underlay',
  'tools/test-arranging',
  'tools/test-building',
  'tools/test-cells',
  'tools/test-edit-context',
  'tools/test-grid-tools',
  'tools/test-random-revisions',
  'tools/test-revising',
  'tools/test-revising-aids',
  'tools/test-tools',
  'tools/test-undo-everything',
]

# The tests are compiled as one target, so that they share a precompiled header.
unit_sources = []
foreach name : unit_tests
  unit_sources += name + '.c'
endforeach
unit_objects = static_library(
  'unit-tests',
  unit_sources,
  c_pch: 'pch/test-libraries.h',
  dependencies: support_dep,
  build_by_default: false,
)

foreach name : unit_tests
  wrap_args = []
  foreach function : wrapped_functions.get(name, [])
    wrap_args += '-Wl,--wrap=' + function
  endforeach

  program = executable(
    name.underscorify(),
    objects: unit_objects.extract_objects(name + '.c'),
    link_args: wrap_args,
    dependencies: support_dep,
  )
  test(
    name,
    program,
    env: test_env,
    depends: test_needs,
    suite: 'unit',
    priority: name in slow_tests ? 2 : 0,
    timeout: 600,
  )
endforeach

subdir('fuzz')
subdir('unseen')

foreach name : ['layers', 'set-up', 'translations']
  test(
    name,
    find_program('check-' + name),
    args: meson.project_source_root(),
    suite: 'unit',
    timeout: 300,
  )
endforeach

test(
  'manual',
  find_program('check-manual'),
  env: test_env,
  depends: cli,
  suite: 'unit',
  timeout: 300,
)

if has_editor
  test_needs += [editor, schemas]
  subdir('gui')
  subdir('install')
  subdir('bench')
endif
