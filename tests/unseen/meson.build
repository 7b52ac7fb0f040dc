test(
  'unseen/test-unseen',
  executable(
    'test_unseen',
    'test-unseen.c',
    'unseen-damage.c',
    'unseen-json.c',
    'unseen-judge.c',
    'unseen-pictures.c',
    'unseen-plans.c',
    'unseen-sample.c',
    'unseen-texts.c',
    dependencies: [support_dep, pixbuf_dep],
  ),
  env: test_env,
  suite: 'unit',
  timeout: 600,
)
