#include "mw-check-file.h"
#include "mw-level-from-maze.h"
#include "test-command.h"

static MwAnalysisResult *
assert_is_sound (const MwMap *level)
{
  MwAnalysisResult *findings =
      mw_analysis_result_new_for_file (level, &(MwLevelLocation){ 0 }, NULL, NULL);

  if (findings->route->verdict != MW_VERDICT_WALK || findings->problems->len > 0)
    g_error ("%s, with %u problems:\n%s", mw_verdict_describe (findings->route->verdict),
             findings->problems->len, rows_of (level));

  return findings;
}

static void
test_every_dungeon_can_be_walked (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  int runs = g_test_thorough () ? 50000 : 1200;

  for (int seed = 0; seed < runs; seed++)
    {
      int limit = seed % 20 == 0 ? 129 : 40;
      int width = seed == 0 ? 128 : g_rand_int_range (random, 12, limit),
          height = seed == 0 ? 128 : g_rand_int_range (random, 12, limit);
      g_autofree char *options =
          g_strdup_printf ("width=%d;height=%d;enemies=%s;pickups=1", seed % 7 == 1 ? 12 : width,
                           seed % 7 == 1 ? 12 : height, seed % 2 ? "0.3" : "1");
      g_autoptr (MwMap) level = generate ("dungeon", options, seed);
      g_autoptr (MwAnalysisResult) findings = assert_is_sound (level);

      g_assert_nonnull (memchr (level->cells, MW_TILE_ELEVATOR, mw_map_area (level)));
      for (gsize i = 0; i < mw_map_area (level); i++)
        g_assert_cmpint (findings->route->stuck[i], ==, 0);
    }
}

static void
test_densities_and_variety (void)
{
  g_autoptr (MwMap) bare = generate ("dungeon", "enemies=0;pickups=0", 1);
  g_autoptr (MwMap) large = generate ("dungeon", "width=80;height=60", 1);

  g_assert_null (strpbrk (rows_of (bare), "gGkKhHdDmMlL"));
  for (const char *tile = "#- wpceoOtgkhd"; *tile != '\0'; tile++)
    g_assert_nonnull (strchr (rows_of (large), *tile));
}

static void
test_a_furnished_maze_is_sound (void)
{
  static const char *const choices[] = { "furnish", "furnish;corridor=2;wall-tile=thorns",
                                         "furnish;wall-tile=terrace" };

  for (guint i = 0; i < G_N_ELEMENTS (choices); i++)
    {
      g_autoptr (MwMap) maze = generate ("prim", "width=40;height=40", i);
      g_autoptr (MwOptions) options = parse_options (mw_level_from_maze_options, choices[i]);
      g_autoptr (MwMap) level = mw_level_from_maze (maze, options, NULL, NULL);
      g_autoptr (MwAnalysisResult) findings = assert_is_sound (level);

      g_assert_cmpint (findings->used[MW_CAP_HEALTH], ==, 31);
      g_assert_cmpint (mw_map_get (level, i == 1 ? MW_POINT (3, 3) : MW_POINT (2, 2)), ==,
                       "#tw"[i]);
    }
}

static void
test_the_command_line (void)
{
  g_autoptr (MwMap) level = generate ("dungeon", "width=20;height=14", 3);

  g_assert_cmpstr (cli_output ("gen --level -s 20x14 --seed 3", NULL), ==,
                   write_as (level, "dqm", NULL));
  g_assert_cmpstr (
      keep (g_compute_checksum_for_string (G_CHECKSUM_MD5, write_as (level, "dqm", NULL), -1)), ==,
      "8adda3c54dae70dc06fb13adda01725c");
  assert_cli_fails ("--level -s 11x12", 2, "from 12");
  assert_cli_fails ("--level -a prim", 2, "--level");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/dungeons/every-dungeon-can-be-walked", test_every_dungeon_can_be_walked);
  g_test_add_func ("/dungeons/densities-and-variety", test_densities_and_variety);
  g_test_add_func ("/dungeons/a-furnished-maze-is-sound", test_a_furnished_maze_is_sound);
  g_test_add_func ("/dungeons/the-command-line", test_the_command_line);

  return g_test_run ();
}
