#include "mw-analysis-result.h"
#include "mw-components.h"
#include "mw-maze-route.h"
#include "mw-walk.h"
#include "test-support.h"

static const char *
codes (const MwMap *maze)
{
  g_autoptr (MwAnalysisResult) findings = mw_analysis_result_new (maze, NULL, NULL);
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < findings->problems->len; i++)
    g_string_append_printf (text, "%s ", ((MwProblem *) findings->problems->pdata[i])->kind->code);

  return keep (g_string_free (text, FALSE));
}

static MwMazeStats
measure (const MwMap *maze)
{
  MwMazeStats stats;

  measure_maze (maze, &stats);
  return stats;
}

static void
test_a_solution_is_shortest_and_walks (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (int run = 0; run < 500; run++)
    {
      g_autoptr (MwMap) maze = random_maze (random, 7);
      g_autofree char *route = mw_maze_solve (maze);
      g_auto (MwWalk) walk = { 0 };

      g_assert_cmpint (route != NULL ? (int) strlen (route) : MW_NO_SOLUTION, ==,
                       measure (maze).solution_length);
      if (route == NULL)
        continue;

      g_assert_true (
          mw_walk_init (&walk, maze, mw_maze_get_mark (maze, MW_START).cell, route, NULL));
      g_assert_true (!walk.blocked && mw_walk_is_finished (&walk, maze));
    }
}

static void
test_without_a_start_the_largest_region_counts (void)
{
  g_autoptr (MwMap) maze = maze_from_text ("#########\n# #     #\n#########\n");
  g_autoptr (MwMazeSolution) solution = mw_maze_solution_new (maze, NULL, NULL);
  const guint8 heat[] = { MW_CUT_OFF, 1, 128, 255 };

  g_assert_cmpmem (solution->heat, 4, heat, 4);
  g_assert_cmpstr (codes (maze), ==, "no-start no-finish unreachable ");
}

static void
test_every_code (void)
{
  g_autoptr (MwMap) maze = maze_from_text ("### ###\ni   # E\n# # ###\n#     #\n#######\n");
  g_autoptr (MwMap) perfect = maze_from_text (MAZE_M);

  g_assert_cmpstr (codes (maze), ==, "no-route unreachable open-border loops ");
  g_assert_cmpstr (codes (perfect), ==, "");
}

static void
test_repairs_do_what_they_say_and_no_more (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (2);

  for (int run = 0; run < 300; run++)
    {
      g_autoptr (MwMap) maze = random_maze (random, 7);
      MwMazeStats before = measure (maze);

      mw_maze_set_wall (maze, MW_POINT (0, 0), MW_SIDE_TOP, FALSE);
      mw_repair_remove_loops (maze, NULL, NULL);
      g_assert_cmpint (measure (maze).loops, ==, 0);
      g_assert_cmpint (measure (maze).regions, ==, before.regions);
      g_assert_cmpint (measure (maze).solution_length, ==, before.solution_length);

      mw_repair_connect (maze, NULL, NULL);
      mw_repair_close_border (maze, NULL, NULL);
      mw_repair_spread_marks (maze, NULL, NULL);
      g_assert_cmpint (measure (maze).solution_length, >=, before.solution_length);
      if (mw_map_area (maze) > 1)
        g_assert_cmpstr (codes (maze), ==, "");
    }
}

static void
test_spreading_finds_the_longest_way (void)
{
  g_autoptr (MwMap) small = maze_from_text ("#######\n#  S E#\n# #####\n#     #\n#######\n");
  g_autoptr (MwMap) doors = generate ("wilson", "width=60;height=60", 1);
  int before = measure (doors).solution_length;

  mw_repair_spread_marks (small, NULL, NULL);
  g_assert_cmpint (measure (small).solution_length, ==, 5);

  mw_repair_spread_marks (doors, NULL, NULL);
  g_assert_cmpint (measure (doors).solution_length, >, before);
  g_assert_cmpint (mw_maze_get_mark (doors, MW_END).type, ==, MW_MARK_DOOR);
}

static void
test_one_search_gives_figures_and_distances (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (12);

  for (int run = 0; run < 300; run++)
    {
      g_autoptr (MwMap) maze = random_maze (random, 7);
      MwMazeStats stats;
      g_autofree guint32 *surveyed = mw_maze_survey (maze, &stats, NULL, NULL);
      g_autoptr (MwComponents) components = mw_components_new_for_maze (maze);
      g_autofree char *route = mw_maze_solve (maze);
      guint origin = 0;

      for (guint i = 0; i < mw_map_area (maze); i++)
        if (mw_components_get_size (components, i) > mw_components_get_size (components, origin))
          origin = i;
      for (int role = MW_END; role >= MW_START; role--)
        if (mw_maze_get_mark (maze, role).type != MW_MARK_NONE)
          origin = mw_map_index (maze, mw_maze_get_mark (maze, role).cell);

      g_autofree guint32 *distances =
          mw_maze_get_distances (maze, mw_map_point (maze, origin), NULL, NULL);
      gsize size = mw_map_area (maze) * sizeof (guint32);

      g_assert_cmpmem (surveyed, size, distances, size);
      g_assert_cmpint (stats.solution_length, ==,
                       route != NULL ? (int) strlen (route) : MW_NO_SOLUTION);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/maze-findings/a-solution-is-shortest-and-walks",
                   test_a_solution_is_shortest_and_walks);
  g_test_add_func ("/maze-findings/without-a-start-the-largest-region-counts",
                   test_without_a_start_the_largest_region_counts);
  g_test_add_func ("/maze-findings/every-code", test_every_code);
  g_test_add_func ("/maze-findings/repairs-do-what-they-say-and-no-more",
                   test_repairs_do_what_they_say_and_no_more);
  g_test_add_func ("/maze-findings/spreading-finds-the-longest-way",
                   test_spreading_finds_the_longest_way);
  g_test_add_func ("/maze-findings/one-search-gives-figures-and-distances",
                   test_one_search_gives_figures_and_distances);

  return g_test_run ();
}
