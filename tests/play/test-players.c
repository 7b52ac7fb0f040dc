/* Tests the simulated players, and what is built on their runs. */

#include "mw-play-problems.h"
#include "test-command.h"

/* The digits mark the places of the enemies, of the cover from them, and of a pickup. */
#define GALLERY                  \
  "##########################\n" \
  "#s#   11 11 11 11 11 11 f#\n" \
  "# #2222222222222222222## #\n" \
  "#               3        #\n" \
  "##########################\n"

static MwBalance *
play (const MwMap *level, MwPlayerType player, int runs)
{
  return mw_balance_new (level, &(MwBalanceSpec){ player, runs, 1 }, NULL, NULL);
}

static MwBalance *
play_gallery (char enemy, char cover, char pickup)
{
  g_autofree char *rows = g_strdup (GALLERY);

  g_strdelimit (rows, "1", enemy);
  g_strdelimit (rows, "2", cover);
  g_strdelimit (rows, "3", pickup);

  g_autoptr (MwMap) level = level_from_rows (rows);

  return play (level, MW_AVERAGE, 30);
}

static void
test_edits_change_the_result (void)
{
  g_autoptr (MwBalance) empty = play_gallery (' ', '-', ' ');
  g_autoptr (MwBalance) guarded = play_gallery ('g', '-', ' ');
  g_autoptr (MwBalance) covered = play_gallery ('g', '#', ' ');
  g_autoptr (MwBalance) healed = play_gallery ('g', '-', 'h');

  g_assert_cmpint (empty->rating, ==, MW_RATING_EASY);
  g_assert_cmpfloat (empty->damage, ==, 0);
  g_assert_cmpint (guarded->rating, >, MW_RATING_EASY);
  g_assert_cmpuint (guarded->harm_done->len, >, 6);
  g_assert_cmpfloat (covered->finished, >, guarded->finished);
  g_assert_cmpfloat (healed->finished, >, guarded->finished);
}

static void
test_threads_do_not_matter (void)
{
  g_autoptr (MwMap) level = generate ("halls", "width=24;height=20", 2);
  g_autoptr (MwBalance) one =
      mw_balance_new (level, &(MwBalanceSpec){ MW_NOVICE, 9, 5, 1 }, NULL, NULL);
  g_autoptr (MwBalance) many =
      mw_balance_new (level, &(MwBalanceSpec){ MW_NOVICE, 9, 5, 4 }, NULL, NULL);

  g_assert_cmpmem (one->runs->data, 9 * sizeof (MwRunSummary), many->runs->data,
                   9 * sizeof (MwRunSummary));
  g_assert_cmpfloat (one->damage, >, 0);

  /* A run that is watched is the run that was counted. */
  g_autoptr (MwRun) run = mw_balance_replay (one, 4);

  g_assert_true (mw_body_is_done (mw_run_get_last (run)));
  g_assert_cmpfloat (mw_run_get_last (run)->damage, ==,
                     g_array_index (one->runs, MwRunSummary, 4).damage);
}

static void
test_skill_helps (void)
{
  static const char *const styles[] = { "halls", "dungeon", "caves", "islands" };
  double finished[MW_N_PLAYERS] = { 0 };

  for (guint i = 0; i < G_N_ELEMENTS (styles); i++)
    {
      g_autoptr (MwMap) level = generate (styles[i], "width=28;height=22;enemies=0.8", 3);

      for (MwPlayerType player = 0; player < MW_N_PLAYERS; player++)
        {
          g_autoptr (MwBalance) balance = play (level, player, 10);

          finished[player] += balance->finished;
        }
    }

  g_assert_cmpfloat (finished[MW_NOVICE], <, finished[MW_AVERAGE]);
  g_assert_cmpfloat (finished[MW_AVERAGE], <, finished[MW_EXPERT]);
}

static void
test_the_expert_finishes_the_game (void)
{
  static const char *const names[] = { "ARENA",       "bridge",   "example0",
                                       "just a jump", "parkour0", "tutorial" };

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    {
      const char *path = corpus_path (keep (g_strdup_printf ("dqm/game/%s.dqm", names[i])));

      if (path == NULL)
        return;

      g_autoptr (MwSourceFile) source = read_text (get_file (path), path);
      g_autoptr (MwBalance) balance = play (source->map, MW_EXPERT, 8);

      g_assert_cmpfloat (balance->finished, >, 0.5);
    }
}

static const char *
report_on (const char *rows)
{
  return cli_output ("balance - --input-format dqm --runs 4 --json", rows);
}

static void
test_a_level_that_cannot_be_finished_says_why (void)
{
  const char *report = report_on ("#######\n#s # f#\n#######\n");

  assert_contains (report, "\"rating\":null");
  assert_contains (report, "\"players-stuck\"");
  assert_contains (report, "There is no route to follow");
}

static void
test_spawn_under_fire (void)
{
  const char *exposed = "########\n#s  g f#\n########\n";

  assert_contains (report_on (exposed), "\"spawn-under-fire\"");
  g_assert_null (
      strstr (report_on ("########\n#s#   f#\n#   #g #\n########\n"), "spawn-under-fire"));
  g_assert_cmpstr (cli_output ("check - --input-format dqm --strict", exposed), ==, "");
}

static MwShortcut *
find_shortcut (const MwMap *level)
{
  g_autoptr (MwLevelRoute) route = mw_level_route_new (level, NULL, NULL);

  return mw_level_find_shortcut (level, route->waypoints, NULL);
}

static void
test_shortcuts (void)
{
  g_autoptr (MwMap) walled =
      level_from_rows ("##################\n#s               #\n################ #\n"
                       "#-############## #\n#f               #\n##################");
  g_autoptr (MwMap) open =
      level_from_rows ("##################\n#s               #\n#-############## #\n"
                       "#-############## #\n#f               #\n##################");
  g_autoptr (MwMap) islands = generate ("islands", "", 7);
  g_autoptr (MwShortcut) over_the_pit = find_shortcut (open);
  g_autoptr (MwShortcut) over_the_void = find_shortcut (islands);

  g_assert_cmpint (over_the_pit->skill, ==, MW_SKILL_BLAST);
  g_assert_cmpfloat (over_the_pit->saving, >, 0.8);
  g_assert_nonnull (over_the_void);
  g_assert_null (find_shortcut (walled));
}

static void
test_running_out_of_shells (void)
{
  g_autoptr (MwMap) level =
      generate ("islands", "width=128;height=64;enemies=0;pickups=1;moves=chained-blasts", 447);

  assert_contains (cli_output ("check - --input-format dqm", write_as (level, "dqm", NULL)),
                   "[low-ammo]");
}

static void
test_challenges (void)
{
  static const char *const styles[] = { "islands", "halls", "dungeon" };

  for (MwRating rating = MW_RATING_EASY; rating <= MW_RATING_HARD; rating++)
    {
      g_autoptr (MwMap) level = generate (
          styles[rating],
          keep (g_strconcat ("width=28;height=22;challenge=", mw_rating_get_name (rating), NULL)),
          1);
      g_autoptr (MwBalance) balance = play (level, MW_AVERAGE, MW_DEFAULT_RUNS);
      g_autoptr (MwAnalysisResult) analysis = mw_analysis_result_new (level, NULL, NULL);

      mw_check_start_and_shortcuts (level, analysis, NULL);
      g_assert_cmpint (balance->rating, ==, rating);
      g_assert_cmpuint (analysis->problems->len, ==, 0);
    }
}

static void
test_a_challenge_on_the_command_line (void)
{
  assert_contains (cli_output ("gen --challenge easy -s 24x18 --seed 1", NULL), "skyColor");
  g_assert_cmpint (cli ("gen --challenge easy --enemies 1", NULL).status, ==, 2);
}

static void
test_packing (void)
{
  const char *first =
      "{\n\tnextMapName: \"sub/a.b.dqm\"\n\tnote1: 1 1 \"secret\"\n}\n\n#####\n#s f#\n#####\n";
  const char *second = "#####\n#s f#\n#####\n";
  const char *source = put_file ("mine/maps/zoo.dqm", first);

  put_file ("mine/maps/sub/a.b.dqm", second);
  put_file ("mine/maps/_draft.dqm", second);
  put_file ("mine/maps/README", "This file would crash the menu.");

  assert_contains (cli_output ("pack mine -o plain", NULL), "01-zoo.dqm: Easy: 100% finish");
  g_assert_cmpstr (list_folder (scratch_path ("plain")), ==, "01-zoo.dqm 02-a-b.dqm");
  g_assert_cmpstr (get_file (scratch_path ("plain/01-zoo.dqm")), ==,
                   "{\n\tnextMapName: \"\"\n}\n\n#####\n#s f#\n#####\n");
  cli_output ("pack mine -o linked --linked", NULL);
  assert_contains (get_file (scratch_path ("linked/01-zoo.dqm")), "\"02-a-b.dqm\"");

  /* No file of the designer's or of an earlier export is replaced. */
  g_assert_cmpint (cli ("pack mine -o linked", NULL).status, ==, 1);
  g_assert_cmpint (cli ("pack mine -o mine/maps/out", NULL).status, ==, 1);
  g_assert_cmpstr (get_file (source), ==, first);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/players/edits-change-the-result", test_edits_change_the_result);
  g_test_add_func ("/players/threads-do-not-matter", test_threads_do_not_matter);
  g_test_add_func ("/players/skill-helps", test_skill_helps);
  g_test_add_func ("/players/the-expert-finishes-the-game", test_the_expert_finishes_the_game);
  g_test_add_func ("/players/a-level-that-cannot-be-finished-says-why",
                   test_a_level_that_cannot_be_finished_says_why);
  g_test_add_func ("/players/spawn-under-fire", test_spawn_under_fire);
  g_test_add_func ("/players/shortcuts", test_shortcuts);
  g_test_add_func ("/players/running-out-of-shells", test_running_out_of_shells);
  g_test_add_func ("/players/challenges", test_challenges);
  g_test_add_func ("/players/a-challenge-on-the-command-line",
                   test_a_challenge_on_the_command_line);
  g_test_add_func ("/players/packing", test_packing);

  return g_test_run ();
}
