#include "mw-level-from-maze.h"
#include "mw-maze-search.h"
#include "test-support.h"

#include <math.h>

static MwMazeStats
measure (const MwMap *maze)
{
  MwMazeStats stats;

  measure_maze (maze, &stats);
  return stats;
}

static void
assert_perfect (const char *algorithm, const char *options, guint64 seed)
{
  g_autoptr (MwMap) maze = generate (algorithm, options, seed);
  MwMazeStats stats = measure (maze);

  if (!stats.perfect)
    g_error ("Not perfect: %s with %s and seed %d", algorithm, options, (int) seed);
  g_assert_cmpint (stats.passages, ==, mw_map_area (maze) - 1);
  g_assert_cmpint (stats.solution_length, >=, 0);
  g_assert_cmpint (mw_maze_count_holes (maze), ==, 0);
}

static void
test_every_maze_is_perfect (void)
{
  static const MwPoint sizes[] = { { 1, 1 },  { 1, 2 }, { 2, 1 },  { 1, 37 },
                                   { 37, 1 }, { 2, 2 }, { 7, 12 }, { 31, 9 } };

  for (const MwGenerator *const *generator = mw_generators; (*generator)->kind == MW_KIND_MAZE;
       generator++)
    for (guint64 seed = 0; seed < 160; seed++)
      {
        MwPoint size = sizes[seed % G_N_ELEMENTS (sizes)];
        const char *sized =
            keep (g_strdup_printf ("width=%d;height=%d;start=%d,0;end=bottom,%d", size.x, size.y,
                                   (int) seed % size.x, (int) seed / 3 % size.x));

        assert_perfect ((*generator)->name, *generator == &mw_generator_random ? NULL : sized,
                        seed);
      }
}

static void
test_long_and_large_mazes_are_perfect (void)
{
  static const char *const sizes[] = { "width=1;height=4096", "width=4096;height=1",
                                       "width=500;height=400" };

  for (const MwGenerator *const *generator = mw_generators; *generator != &mw_generator_random;
       generator++)
    for (guint i = 0; i < G_N_ELEMENTS (sizes); i++)
      assert_perfect ((*generator)->name, sizes[i], i);
}

static void
test_every_branch_length (void)
{
  static const char *const lengths[] = { "branch-length=2", "branch-length=max",
                                         "branch-length=0.00001", "branch-length=0.5",
                                         "branch-length=99999" };

  for (guint i = 0; i < G_N_ELEMENTS (lengths); i++)
    assert_perfect ("branch", lengths[i], i);

  g_autoptr (MwMap) bushy = generate ("branch", lengths[0], 1);
  g_autoptr (MwMap) winding = generate ("branch", lengths[1], 1);

  g_assert_cmpint (measure (bushy).dead_ends, >, 2 * measure (winding).dead_ends);
}

static void
test_the_largest_maze_needs_no_deep_stack (void)
{
  assert_perfect ("odds", "width=4096;height=4096;odds=1/10", 1);
}

static void
test_odds_match_the_original (void)
{
  static const struct
  {
    const char *odds;
    double mean, deviation;
  } table[] = {
    { "odds=1/10", 248, 63 },
    { "odds=2/11", 211, 59 },
    { "odds=1/2", 150, 49 },
    { "odds=9/10", 47, 6 },
  };
  const int runs = 1500;

  for (guint i = 0; i < G_N_ELEMENTS (table); i++)
    {
      double sum = 0, squares = 0;

      for (int seed = 0; seed < runs; seed++)
        {
          g_autoptr (MwMap) maze = generate ("odds", table[i].odds, seed);
          int length = measure (maze).solution_length;

          sum += length;
          squares += length * length;
        }

      double mean = sum / runs, deviation = sqrt (squares / runs - mean * mean);

      g_test_message ("%s: %.1f ± %.1f", table[i].odds, mean, deviation);
      g_assert_cmpfloat_with_epsilon (mean, table[i].mean, 0.03 * table[i].mean);
      g_assert_cmpfloat_with_epsilon (deviation, table[i].deviation, 0.12 * table[i].deviation);
    }
}

static void
test_random_keeps_to_its_ranges (void)
{
  for (guint64 seed = 0; seed < 300; seed++)
    {
      g_autoptr (MwMap) maze = generate ("random", "min-size=2;max-size=9;min-dist=9.5", seed);
      MwPoint start = mw_maze_get_mark (maze, MW_START).cell,
              end = mw_maze_get_mark (maze, MW_END).cell;

      g_assert_true (maze->width <= 9 && maze->height <= 9);
      g_assert_cmpfloat (hypot (start.x - end.x, start.y - end.y), >=, 9.5);
    }
}

/* These are promises: a change here breaks every seed that someone has noted down. */
static void
test_a_seed_keeps_its_maze (void)
{
  static const struct
  {
    const char *algorithm;
    const char *digest;
    const char *options;
  } pins[] = {
    { "branch", "25ab0ece0b2cdc9abd9149bb815d9be7" },
    { "odds", "4bcaba74c41b06607075d28635282023" },
    { "random", "2ddbd1c72205de2e71a1734f2c9b49b1" },
    { "backtracker", "6cd1fc586291aa92c98e888969760969" },
    { "kruskal", "b9ede97ede4ba7a94b3eef0f46c39510" },
    { "prim", "f9c5966efa1909e2ef0b2abbbd63c4fa" },
    { "wilson", "75b8c4c3b6f4cad03a646904453a1ec0" },
    { "eller", "f31b525353afd0b791d593eddfe8ab39" },
    { "division", "e18a3e5053b5bba1c93da5d1f9ec66a6" },
    { "sidewinder", "fab53075ca20f46fb57be386c072bede" },
    { "hunt-and-kill", "220cab050d71bf31300ccdd6ec3cb349" },
    { "wilson", "a7af5cc4cbcf6e8fdcfe8c5793b35ae9", "shape=heart;width=21;height=21;rooms=2" },
    { "kruskal", "30b89eacab860ec3f22c696cecd3910f", "difficulty=hard" },
    { "halls", "eeddbcee7226a2ccc3883a3d9fbeb326" },
    { "caves", "1484cb781324131d708ee224c04aa61b" },
    { "islands", "7cdc9780581b9b9f26d7e452dbfc81ed" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (pins); i++)
    {
      g_autoptr (GString) mazes = g_string_new (NULL);

      for (guint64 seed = 1; seed <= 3; seed++)
        {
          g_autoptr (MwMap) maze = generate (pins[i].algorithm, pins[i].options, seed);

          g_string_append (mazes,
                           write_as (maze, maze->kind == MW_KIND_MAZE ? "json" : "dqm", NULL));
        }

      g_assert_cmpstr (keep (g_compute_checksum_for_string (G_CHECKSUM_MD5, mazes->str, -1)), ==,
                       pins[i].digest);
    }
}

static void
test_cancelling_stops_the_work (void)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();

  g_cancellable_cancel (cancellable);

  for (const MwGenerator *const *generator = mw_generators; (*generator)->kind == MW_KIND_MAZE;
       generator++)
    {
      g_autoptr (MwOptions) options = parse_options (
          (*generator)->options, *generator == &mw_generator_random ? "min-size=300;max-size=300"
                                                                    : "width=300;height=300");
      g_autoptr (GError) error = NULL;

      g_assert_null (
          mw_generate (*generator, options, NULL, 1, &(MwProgress){ cancellable }, &error));
      g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
    }
}

static void
test_a_maze_as_a_level (void)
{
  g_autoptr (MwMap) maze = maze_from_text (MAZE_M);
  g_autoptr (MwOptions) wide = parse_options (mw_level_from_maze_options, "corridor=2");
  g_autoptr (MwMap) narrow_level = mw_level_from_maze (maze, NULL, NULL, NULL);
  g_autoptr (MwMap) wide_level = mw_level_from_maze (maze, wide, NULL, NULL);

  g_assert_cmpstr (rows_of (narrow_level), ==, "#####\n#s  #\n### #\n#f  #\n#####");
  g_assert_cmpstr (rows_of (wide_level), ==,
                   "#######\n#s    #\n#     #\n####  #\n#f    #\n#     #\n#######");
}

static void
test_a_room_becomes_a_room_and_the_player_faces_it (void)
{
  g_autoptr (MwMap) maze =
      maze_from_text ("#######\n#    E#\n# # # #\n#     #\n### ###\n#  i# #\n#######\n");
  g_autoptr (MwMap) level = mw_level_from_maze (maze, NULL, NULL, NULL);

  g_assert_cmpstr (rows_of (level), ==,
                   "#######\n#    f#\n#     #\n#     #\n### ###\n#  s# #\n#######");
  g_assert_cmpfloat (mw_level_get_facing (level).y, <, -0.99);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/generate/every-maze-is-perfect", test_every_maze_is_perfect);
  g_test_add_func ("/generate/long-and-large-mazes-are-perfect",
                   test_long_and_large_mazes_are_perfect);
  g_test_add_func ("/generate/every-branch-length", test_every_branch_length);
  g_test_add_func ("/generate/the-largest-maze-needs-no-deep-stack",
                   test_the_largest_maze_needs_no_deep_stack);
  g_test_add_func ("/generate/odds-match-the-original", test_odds_match_the_original);
  g_test_add_func ("/generate/random-keeps-to-its-ranges", test_random_keeps_to_its_ranges);
  g_test_add_func ("/generate/a-seed-keeps-its-maze", test_a_seed_keeps_its_maze);
  g_test_add_func ("/generate/cancelling-stops-the-work", test_cancelling_stops_the_work);
  g_test_add_func ("/generate/a-maze-as-a-level", test_a_maze_as_a_level);
  g_test_add_func ("/generators/a-room-becomes-a-room-and-the-player-faces-it",
                   test_a_room_becomes_a_room_and_the_player_faces_it);

  return g_test_run ();
}
