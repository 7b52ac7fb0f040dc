#include "mw-json-inputs.h"
#include "mw-level-route.h"
#include "mw-playtest.h"
#include "test-command.h"

static MwRun *
assert_is_finished (const MwMap *level)
{
  MwRun *run = mw_playtest (level, NULL, NULL);

  if (!mw_run_get_last (run)->has_finished)
    g_error ("%s:\n%s", run->failure, rows_of (level));
  return run;
}

static void
test_the_verdicts_of_the_game (void)
{
  g_autoptr (GPtrArray) lines = corpus_lines ("played/verdicts.jsonl");

  for (guint i = 0; lines != NULL && i < lines->len; i++)
    {
      JsonObject *line = lines->pdata[i];
      const char *moves = json_object_get_string_member (line, "game");
      g_autoptr (MwMap) level = level_from_rows (json_object_get_string_member (line, "level"));
      g_autoptr (MwLevelRoute) route = mw_level_route_new (level, NULL, NULL);

      g_test_message ("%s", json_object_get_string_member (line, "name"));
      if (g_str_equal (moves, "none-found"))
        {
          g_assert_cmpint (route->verdict, ==, MW_VERDICT_SEALED);
          continue;
        }

      g_autofree char *inputs = json_to_string (json_object_get_member (line, "inputs"), FALSE);
      g_autoptr (GBytes) bytes = g_bytes_new (inputs, strlen (inputs));
      g_autoptr (MwRun) replayed = mw_run_new (level);

      g_assert_true (mw_json_play_inputs (bytes, replayed, NULL)
                     && mw_run_get_last (replayed)->has_finished);
      g_assert_cmpint (route->verdict, <=,
                       g_str_equal (moves, "gun-switch")
                               || json_object_get_boolean_member (line, "uses_collision_launch")
                           ? MW_VERDICT_NO_ROUTE
                           : MW_VERDICT_CHAINED_BLASTS);
      if (route->verdict < MW_VERDICT_NO_ROUTE)
        mw_run_unref (assert_is_finished (level));
    }
}

static void
test_the_levels_of_the_game_and_the_examples (void)
{
  static const char *const names[] = { "ARENA",    "bridge",   "example0", "just a jump",
                                       "parkour0", "test_bum", "tutorial" };

  for (int i = 0; i < 2; i++)
    cli_output (
        keep (g_strdup_printf ("playtest '%s'",
                               example_path (i == 0 ? "first-steps.dqm" : "old-aqueduct.dqm"))),
        NULL);
  for (guint i = 0; i < G_N_ELEMENTS (names) && corpus_path ("dqm/game") != NULL; i++)
    cli_output (keep (g_strdup_printf ("playtest '%s/%s.dqm'", corpus_path ("dqm/game"), names[i])),
                NULL);
}

static void
test_generated_levels (void)
{
  static const char *const styles[][2] = { { "dungeon", "" },
                                           { "halls", "" },
                                           { "caves", "" },
                                           { "islands", "moves=walk;" },
                                           { "islands", "moves=plain-jump;" },
                                           { "islands", "moves=one-blast;" },
                                           { "islands", "moves=chained-blasts;" } };
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (guint seed = 0; seed < (g_test_thorough () ? 3500 : 70); seed++)
    {
      guint style = seed % G_N_ELEMENTS (styles);
      int most = seed % 10 == 0 ? 129 : 45, width = g_rand_int_range (random, 16, most);
      g_autoptr (MwMap) level =
          generate (styles[style][0],
                    keep (g_strdup_printf ("%swidth=%d;height=%d", styles[style][1], width,
                                           g_rand_int_range (random, 16, most))),
                    seed);
      g_autoptr (MwRun) run = assert_is_finished (level);

      g_assert_cmpfloat (mw_run_get_last (run)->damage, ==, 0);
      g_assert_true (style > 4 || mw_run_get_last (run)->shots == 0);
    }
}

static void
test_no_verdict_promises_too_much (void)
{
  static const char tiles[] = "###-------   wwpPcoOet";
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (int played = 0; played < (g_test_thorough () ? 3000 : 150);)
    {
      g_autoptr (MwMap) level = mw_map_new_filled (MW_KIND_LEVEL, 10, 6, '#');

      MW_FOR_EACH_CELL (cell, MW_RECT (1, 1, 8, 4))
        mw_map_set (level, cell, tiles[g_rand_int_range (random, 0, sizeof tiles - 1)]);
      mw_map_set (level, MW_POINT (1, 1), g_rand_boolean (random) ? 's' : 'S');
      mw_map_set (level, MW_POINT (8, 4), g_rand_boolean (random) ? 'f' : 'F');

      g_autoptr (MwLevelRoute) route = mw_level_route_new (level, NULL, NULL);
      g_autoptr (MwRun) run =
          route->verdict < MW_VERDICT_NO_ROUTE ? assert_is_finished (level) : NULL;

      played += run != NULL;
    }
}

static void
test_the_widest_gaps_are_real (void)
{
  static const char *const levels[] = {
    "s----------f", "S---------------f", "s--------oc f", "s-----OF", "s-f", "S---f", "s---f"
  };

  for (guint i = 0; i < G_N_ELEMENTS (levels); i++)
    {
      g_autoptr (MwMap) level = level_from_rows (levels[i]);

      mw_run_unref (assert_is_finished (level));
    }
}

static void
test_it_runs_like_a_person (void)
{
  g_autoptr (MwMap) level = level_from_rows (
      "###########\n#s        #\n#         #\n########  #\n#f        #\n###########");
  g_autoptr (MwRun) run = assert_is_finished (level);
  double turned = 0;

  for (int frame = 1; frame <= mw_run_count_frames (run); frame++)
    {
      const MwBody *body = mw_run_get_body (run, frame);

      g_assert_cmpint (body->controls.keys & ~MW_KEY_FORWARD, ==, 0);
      turned += fabs (remainder (body->controls.yaw - body[-1].controls.yaw, 360));
    }

  /* The shortest way is 14 tiles, or 5.4 s, and needs 260° of turning. */
  g_assert_cmpint (mw_run_count_frames (run), <, 6.5 * MW_FRAME_RATE);
  g_assert_cmpfloat (turned, <, 330);
  g_assert_cmpint (mw_run_get_last (run)->bumps, ==, 0);
}

static void
test_it_can_be_cancelled (void)
{
  g_autoptr (MwMap) level = level_from_rows ("s-f");
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;

  g_cancellable_cancel (cancellable);
  g_assert_null (mw_playtest (level, &(MwProgress){ cancellable }, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

static void
test_the_command_replays_its_own_inputs (void)
{
  put_file ("gap.dqm", "#########\n#sm---of#\n#########\n");

  const char *found = cli_output ("playtest gap.dqm --json", NULL);

  assert_contains (found, "{\"finished\":true,\"seconds\":");
  g_assert_cmpstr (cli_output ("playtest gap.dqm --json", NULL), ==, found);
  g_assert_cmpstr (cli_output ("playtest gap.dqm --json --replay -", found), ==, found);
  assert_contains (cli_output ("playtest gap.dqm", NULL), "Enemies are left out");

  Outcome stood = cli ("playtest gap.dqm --json --replay -", "[[30,\"-\",0,0]]");

  g_assert_cmpint (stood.status, ==, 1);
  assert_contains (
      stood.out,
      "{\"finished\":false,\"seconds\":0.5,\"shots\":0,\"damage\":0,\"position\":[45.0,");

  g_assert_cmpstr (cli ("playtest gap.dqm --json --replay -",
                        "{\"inputs\":[[5,\"W\",0,0]],\"inputs\":[[30,\"-\",0,0]]}")
                       .out,
                   ==, stood.out);
  assert_contains (cli ("playtest gap.dqm --replay -", "[[1,\"Q\",0,0]]").err, "Input 1 must be");
  assert_contains (cli ("playtest gap.dqm --replay -", "[[999999,\"W\",0,0]]").err,
                   "limit of an hour");
  assert_contains (cli ("playtest gap.dqm --replay -", "[[1,\"W\",0").err, ":1:2: error");
  put_file ("sealed.dqm", "#####\n#s#f#\n#####\n");
  g_assert_cmpint (cli ("playtest sealed.dqm", NULL).status, ==, 1);
  assert_contains (cli ("playtest sealed.dqm", NULL).err, "no route");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/playtest/the-verdicts-of-the-game", test_the_verdicts_of_the_game);
  g_test_add_func ("/playtest/the-levels-of-the-game-and-the-examples",
                   test_the_levels_of_the_game_and_the_examples);
  g_test_add_func ("/playtest/generated-levels", test_generated_levels);
  g_test_add_func ("/playtest/no-verdict-promises-too-much", test_no_verdict_promises_too_much);
  g_test_add_func ("/playtest/the-widest-gaps-are-real", test_the_widest_gaps_are_real);
  g_test_add_func ("/playtest/it-runs-like-a-person", test_it_runs_like_a_person);
  g_test_add_func ("/playtest/it-can-be-cancelled", test_it_can_be_cancelled);
  g_test_add_func ("/playtest/the-command-replays-its-own-inputs",
                   test_the_command_replays_its_own_inputs);

  return g_test_run ();
}
