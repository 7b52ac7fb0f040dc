#include "mw-analysis-result.h"
#include "mw-generator.h"
#include "mw-level-ammo.h"
#include "test-command.h"
#include "test-support.h"

static int
count_runs (int quick)
{
  return g_test_thorough () ? 30 * quick : quick;
}

static int
count_tiles (const MwMap *level, const char *tiles)
{
  int count = 0;

  for (gsize i = 0; i < mw_map_area (level); i++)
    count += strchr (tiles, level->cells[i]) != NULL;

  return count;
}

static void
assert_is_sound (const MwMap *level, MwVerdict verdict)
{
  g_autoptr (MwAnalysisResult) findings = mw_analysis_result_new (level, NULL, NULL);
  gboolean traps = FALSE;

  for (gsize i = 0; findings->route->stuck != NULL && i < mw_map_area (level); i++)
    traps |= findings->route->stuck[i] != 0;

  if (findings->route->verdict != verdict || findings->problems->len > 0 || traps
      || mw_level_kind.find_misreadings (level) != 0)
    g_error ("%s, with %u problems and %s:\n%s", mw_verdict_describe (findings->route->verdict),
             findings->problems->len, traps ? "a trap" : "no trap", rows_of (level));
}

static void
assert_all_are_sound (const char *style, const char *more_options, MwVerdict verdict, int runs)
{
  static const MwPoint extremes[] = { { 128, 128 }, { 16, 128 }, { 128, 16 } };
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (int seed = 0; seed < count_runs (runs); seed++)
    {
      int limit = seed % 25 == 0 ? 129 : seed % 3 == 0 ? 17 : 45;
      MwPoint size = { g_rand_int_range (random, 16, limit), g_rand_int_range (random, 16, limit) };

      size = seed < (int) G_N_ELEMENTS (extremes) ? extremes[seed] : size;

      g_autofree char *options =
          g_strdup_printf ("width=%d;height=%d;enemies=%s;pickups=1%s", size.x, size.y,
                           seed % 2 ? "0.3" : "1", more_options);
      g_autoptr (MwMap) level = generate (style, options, seed);

      assert_is_sound (level, verdict);
    }
}

static void
test_halls_are_sound (void)
{
  assert_all_are_sound ("halls", "", MW_VERDICT_WALK, 100);
}

static void
test_caves_are_sound (void)
{
  assert_all_are_sound ("caves", "", MW_VERDICT_WALK, 200);
}

static void
test_islands_need_just_their_moves (void)
{
  assert_all_are_sound ("islands", ";moves=walk", MW_VERDICT_WALK, 75);
  assert_all_are_sound ("islands", ";moves=plain-jump", MW_VERDICT_JUMP, 75);
  assert_all_are_sound ("islands", ";moves=one-blast", MW_VERDICT_BLAST, 75);
  assert_all_are_sound ("islands", ";moves=chained-blasts", MW_VERDICT_CHAINED_BLASTS, 75);
}

/* A pit in a corridor, which has walls on both sides of it. */
static gboolean
has_shortcut (const MwMap *level)
{
  MW_FOR_EACH_CELL (cell, mw_rect_grow (mw_map_bounds (level), -1))
    for (MwSide side = MW_SIDE_RIGHT;
         side <= MW_SIDE_BOTTOM && mw_map_get (level, cell) == MW_TILE_VOID; side++)
      if (mw_map_get (level, mw_point_step (cell, side)) == MW_TILE_WALL
          && mw_map_get (level, mw_point_step (cell, mw_side_opposite (side))) == MW_TILE_WALL
          && strchr ("#-", mw_map_get (level, mw_point_step (cell, side - 1))) == NULL)
        return TRUE;

  return FALSE;
}

static void
test_each_style_has_its_features (void)
{
  for (int seed = 0; seed < count_runs (30); seed++)
    {
      g_autoptr (MwMap) halls = generate ("halls", NULL, seed);
      g_autoptr (MwMap) caves = generate ("caves", NULL, seed);
      g_autoptr (MwMap) islands = generate ("islands", "enemies=0;pickups=0", seed);

      g_assert_true (count_tiles (halls, "P") > 0 && count_tiles (halls, "p") > 0
                     && has_shortcut (halls));
      g_assert_true (count_tiles (caves, "w") > 50 && count_tiles (caves, "e") > 0);
      g_assert_cmpint (count_tiles (islands, "-"), >, mw_map_area (islands) / 2);
      g_assert_cmpint (count_tiles (islands, "gGkKhHdDmMlL"), ==, 0);
    }
}

static void
test_rooms_and_loops_as_asked (void)
{
  int few = 0, many = 0;

  for (int seed = 0; seed < 10; seed++)
    {
      g_autoptr (MwMap) two = generate ("halls", "rooms=2;loops=0", seed);
      g_autoptr (MwMap) tree = generate ("halls", "width=60;height=60;rooms=20;loops=0", seed);
      g_autoptr (MwMap) web = generate ("halls", "width=60;height=60;rooms=20;loops=8", seed);

      assert_is_sound (two, MW_VERDICT_WALK);
      assert_is_sound (web, MW_VERDICT_WALK);
      few += count_tiles (tree, "pec");
      many += count_tiles (web, "pec");
    }

  g_assert_cmpint (many, >, few);
  assert_cli_fails ("-a halls -s 16x16 --rooms 30", 2, "rooms: There is only space for");
  assert_cli_fails ("-a halls --rooms 2 --loops 3", 2, "loops: There is only space for");
  assert_cli_fails ("-a caves --moves walk", 2, "--moves does not go");
}

static MwRegion
draw_area (GRand *random, const MwMap *level)
{
  MwPoint a = { g_rand_int_range (random, 0, level->width),
                g_rand_int_range (random, 0, level->height) };
  MwPoint b = { g_rand_int_range (random, 0, level->width),
                g_rand_int_range (random, 0, level->height) };
  MwRect bounds = mw_rect_between (a, b);

  switch (g_rand_int_range (random, 0, 8))
    {
    case 0:
      return MW_REGION (mw_map_bounds (level));
    case 1:
      return mw_region_subtract (&MW_REGION (bounds),
                                 &MW_REGION (MW_RECT (bounds.x + 3, bounds.y + 3, 3, 99)));
    case 2:
    case 3:
      return mw_region_new_ellipse (bounds);
    default:
      return MW_REGION (bounds);
    }
}

/* Returns whether the terrain differs. */
static gboolean
assert_regrows (const MwMap *level, GRand *random, int seed)
{
  static const MwGenerator *const styles[] = { &mw_generator_halls, &mw_generator_caves,
                                               &mw_generator_islands, &mw_generator_dungeon,
                                               &mw_generator_things };
  const MwGenerator *style = styles[seed % G_N_ELEMENTS (styles)];
  g_auto (MwRegion) area = draw_area (random, level);
  g_autoptr (MwOptions) options = mw_options_new (style->options);

  g_autoptr (MwMap) result =
      mw_regrow (level, &area, MW_REGROW_AREA, style, options, seed, NULL, NULL);
  gboolean differs = FALSE;

  g_autoptr (MwAnalysisResult) before = mw_analysis_result_new (level, NULL, NULL),
                               after = mw_analysis_result_new (result, NULL, NULL);

  MW_FOR_EACH_CELL (cell, mw_map_bounds (level))
    {
      guint8 old = mw_map_get (level, cell), now = mw_map_get (result, cell);

      g_assert_true (old == now
                     || (mw_region_contains (&area, cell) && mw_tile_is_known (now)
                         && strchr ("sSfF", old) == NULL));
      differs |= mw_tile_get_ground (old) != mw_tile_get_ground (now);
    }

  g_assert_true (mw_properties_equal (&level->properties, &result->properties));
  g_assert_cmpint (after->route->verdict, <=, before->route->verdict);
  /* The enemies outside it may have needed the ammunition that lay there. */
  g_assert_cmpint (after->problems->len, <=,
                   before->problems->len
                       + mw_route_find_shortage (result, after->route, &(MwShortage){ 0 }));
  g_assert_false (differs && style == &mw_generator_things);
  return differs;
}

static void
test_regrowing_keeps_a_level_finishable (void)
{
  static const char *const styles[] = { "dungeon", "halls", "caves", "islands" };
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  int changed = 0;

  for (int seed = 0; seed < count_runs (200); seed++)
    {
      g_autoptr (MwMap) level = generate (styles[seed % G_N_ELEMENTS (styles)],
                                          seed % 8 == 3 ? "moves=one-blast" : NULL, seed);

      changed += assert_regrows (level, random, seed);
    }

  g_test_message ("The terrain changed in %d runs", changed);
  g_assert_cmpint (changed, >, count_runs (200) * 2 / 3);
}

static void
test_regrowing_the_games_levels (void)
{
  const char *folder = corpus_path ("dqm/game");
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_auto (GStrv) names = g_strsplit (folder != NULL ? list_folder (folder) : "", " ", -1);

  for (GStrv name = names; *name != NULL; name++)
    if (g_str_has_suffix (*name, ".dqm"))
      {
        g_autofree char *path = g_build_filename (folder, *name, NULL);
        g_autoptr (MwSourceFile) original = read_text (get_file (path), *name);

        for (int seed = 0; seed < count_runs (5); seed++)
          assert_regrows (original->map, random, seed);
      }
}

/* The corridors end at a block of wall, and at void. */
static void
test_ways_that_lead_in_are_met (void)
{
  static const char *const drawings[] = {
    "##############\n##############\n#s  "
    "##########\n##############\n##########wwF#\n##############\n##############",
    "--------------\n####----------\n#s  "
    "----------\n####------####\n----------wwF#\n----------####\n--------------",
  };

  for (guint seed = 0; seed < 30; seed++)
    {
      g_autoptr (MwMap) level = level_from_rows (drawings[seed % 2]);
      const MwGenerator *style = seed % 3 == 0   ? &mw_generator_halls
                                 : seed % 3 == 1 ? &mw_generator_caves
                                                 : &mw_generator_islands;
      g_autoptr (MwOptions) options = mw_options_new (style->options);
      g_autoptr (MwMap) result = mw_regrow (level, &MW_REGION (MW_RECT (4, 0, 6, 7)),
                                            MW_REGROW_AREA, style, options, seed, NULL, NULL);

      assert_is_sound (result, MW_VERDICT_WALK);
    }
}

static void
test_regenerate_on_the_command_line (void)
{
  const char *bare = cli_output ("-a caves --seed 1 --enemies 0 --pickups 0", NULL);
  const char *maze = cli_output ("-s 9x9 --seed 1 -f json", NULL);

  put_file ("bare.dqm", bare);
  put_file ("maze.json", maze);

  g_autoptr (MwSourceFile) furnished =
      read_text (cli_output ("regenerate bare.dqm --things-only --seed 1", NULL), "a.dqm");
  const char *regrown = cli_output ("regenerate maze.json --area 2,2,5x5 -a prim --seed 4", NULL);

  g_assert_cmpint (count_tiles (furnished->map, "gGkK"), >, 5);
  g_assert_cmpstr (regrown, !=, maze);
  assert_contains (cli_output ("info -", regrown), "Perfect: yes");
  cli_output ("regenerate bare.dqm --area 5,5,20x12 -o bare.dqm", NULL);
  cli_output ("check --strict bare.dqm", NULL);

  assert_cli_fails ("regenerate maze.json --area 5,5,5x5", 2, "reaches beyond");
  assert_cli_fails ("regenerate maze.json --area 5x5", 2, "4,2,12x8");
  assert_cli_fails ("regenerate maze.json --things-only", 2, "for levels");
  assert_cli_fails ("regenerate maze.json -a caves", 2, "cannot regenerate a maze");
  assert_cli_fails ("regenerate bare.dqm -a caves --things-only", 2, "--things-only does not go");
  assert_cli_fails ("regenerate bare.dqm --braid 1", 2, "--braid does not go");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/level-styles/halls-are-sound", test_halls_are_sound);
  g_test_add_func ("/level-styles/caves-are-sound", test_caves_are_sound);
  g_test_add_func ("/level-styles/islands-need-just-their-moves",
                   test_islands_need_just_their_moves);
  g_test_add_func ("/level-styles/each-style-has-its-features", test_each_style_has_its_features);
  g_test_add_func ("/level-styles/rooms-and-loops-as-asked", test_rooms_and_loops_as_asked);
  g_test_add_func ("/level-styles/regrowing-keeps-a-level-finishable",
                   test_regrowing_keeps_a_level_finishable);
  g_test_add_func ("/level-styles/regrowing-the-games-levels", test_regrowing_the_games_levels);
  g_test_add_func ("/level-styles/ways-that-lead-in-are-met", test_ways_that_lead_in_are_met);
  g_test_add_func ("/level-styles/regenerate-on-the-command-line",
                   test_regenerate_on_the_command_line);

  return g_test_run ();
}
