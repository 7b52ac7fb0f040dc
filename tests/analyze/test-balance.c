#include "mw-analysis-result.h"
#include "test-command.h"

static void
test_ammunition_runs_out (void)
{
  assert_contains (cli_output ("check - --input-format dqm",
                               "s#########################\n gggggggg          k     f\n"),
                   "11,1: warning: By an estimate, ammunition runs out here, at enemy 9 along the "
                   "route [low-ammo]");

  g_autoptr (MwMap) level =
      level_from_rows ("s#########################\n ggggggggl h       k     f");
  g_autoptr (MwAnalysisResult) findings = mw_analysis_result_new (level, NULL, NULL);

  g_assert_cmpuint (findings->problems->len, ==, 0);
}

static void
test_a_pit_without_a_way_out_is_a_trap (void)
{
  g_assert_cmpstr (
      cli_output ("check - --input-format dqm", "########\n#SwwwwF#\n#ww  ww#\n########\n"), ==,
      "-: 3,2: warning: The player can get here, but not from here to the finish (2 tiles) "
      "[trap]\n");
  g_assert_cmpstr (
      cli_output ("check - --input-format dqm", "########\n#SwwwwF#\n#ww eww#\n########\n"), ==,
      "");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/balance/ammunition-runs-out", test_ammunition_runs_out);
  g_test_add_func ("/balance/a-pit-without-a-way-out-is-a-trap",
                   test_a_pit_without_a_way_out_is_a_trap);

  return g_test_run ();
}
