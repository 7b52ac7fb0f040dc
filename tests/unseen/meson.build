test_unseen = executable(
  'test_unseen',
  'test-unseen.c',
  'unseen-damage.c',
  'unseen-json.c',
  'unseen-judge.c',
  'unseen-pictures.c',
  'unseen-plans.c',
  'unseen-sample.c',
  'unseen-texts.c',
  dependencies: [support_dep, dependency('gdk-pixbuf-2.0', include_type: 'system')],
)
