#include "mw-analysis-result.h"
#include "mw-level-threats.h"
#include "test-command.h"

/* For each tile of the first row, at @height: . unseen, s seen, else the chance of a hit in tenths.
 */
static const char *
threats_of (const char *rows, int height, const MwPoint *only)
{
  g_autoptr (MwMap) level = level_from_rows (rows);
  g_autofree MwThreats *threats = mw_threats_new (level, only, NULL, NULL);
  char *text = g_malloc0 (level->width + 1);

  for (int x = 0; x < level->width; x++)
    text[x] = threats->at[x][height] == MW_THREAT_NONE ? '.'
              : threats->at[x][height] == MW_THREAT_SEEN
                  ? 's'
                  : "01234567899"[(threats->at[x][height] - MW_THREAT_SEEN) / 10];

  return keep (text);
}

static void
test_what_enemies_see_and_hit (void)
{
  g_assert_cmpstr (threats_of ("g          ", 0, NULL), ==, "994100000ss");
  g_assert_cmpstr (threats_of ("g-pPc o  ", 0, NULL), ==, "9.4100...");
  g_assert_cmpstr (threats_of ("k   -  ", 0, NULL), ==, "9999.ss");
  g_assert_cmpstr (threats_of ("k  -  #k ", 0, &MW_POINT (7, 0)), ==, ".......99");
  /* In the game, an enemy in the middle of a terrace noticed a player below only from far away. */
  g_assert_cmpstr (threats_of ("K          ", 0, NULL), ==, "..........s");
}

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
  const MwEncounter *last =
      &g_array_index (findings->balance, MwEncounter, findings->balance->len - 1);

  g_assert_cmpuint (findings->problems->len, ==, 0);
  g_assert_true (last->enemies == 9 && last->armed_for == 8 + 9 && last->health == 1);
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

  g_test_add_func ("/balance/what-enemies-see-and-hit", test_what_enemies_see_and_hit);
  g_test_add_func ("/balance/ammunition-runs-out", test_ammunition_runs_out);
  g_test_add_func ("/balance/a-pit-without-a-way-out-is-a-trap",
                   test_a_pit_without_a_way_out_is_a_trap);

  return g_test_run ();
}
