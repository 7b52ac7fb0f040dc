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
test_needs = [cli, catalogues]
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

support_dep = declare_dependency(
  link_with: static_library(
    'support',
    'support/mock-remote.c',
    'support/test-campaign-support.c',
    'support/test-command.c',
    'support/test-editor-stand-in.c',
    'support/test-support.c',
    dependencies: [session_dep, json_dep],
  ),
  include_directories: 'support',
  dependencies: [session_dep, json_dep],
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

foreach name : [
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
  'generate/test-dungeons',
  'generate/test-generators',
  'generate/test-level-styles',
  'generate/test-regrowing',
  'generate/test-shapes',
  'play/test-body',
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
  'formats/test-pictures',
  'formats/test-refusals',
  'formats/test-reopening',
  'formats/test-wild',
  'formats/test-written-files',
  'formats/test-round-trips',
  'formats/test-scenes',
  'io/test-drafts',
  'io/test-files',
  'io/test-read-watch',
  'game/test-campaigns',
  'game/test-interruptions',
  'game/test-reading',
  'game/test-revisions',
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
  'tools/test-arranging',
  'tools/test-building',
  'tools/test-cells',
  'tools/test-edit-context',
  'tools/test-tools',
  'tools/test-undo-everything',
]
  wrap_args = []
  foreach function : wrapped_functions.get(name, [])
    wrap_args += '-Wl,--wrap=' + function
  endforeach

  program = executable(
    name.underscorify(),
    name + '.c',
    link_args: wrap_args,
    dependencies: [support_dep, json_dep],
  )
  test(name, program, env: test_env, depends: test_needs, suite: 'unit', timeout: 300)
endforeach

subdir('fuzz')

test(
  'translations',
  find_program('check-translations'),
  args: meson.project_source_root(),
  suite: 'unit',
)

test(
  'layers',
  find_program('check-layers'),
  args: [meson.project_source_root(), has_editor ? editor_lib : []],
  suite: 'unit',
)

test('manual', find_program('check-manual'), env: test_env, depends: cli, suite: 'unit')

test('set-up', find_program('check-set-up'), args: meson.project_source_root(), suite: 'unit')

if has_editor
  test_needs += [editor, schemas]
  subdir('gui')
  subdir('install')
  subdir('bench')
endif
