#include "mw-generator.h"
#include "mw-maze-search.h"
#include "test-support.h"

static MwMazeStats
measure (const MwMap *maze)
{
  MwMazeStats stats;

  measure_maze (maze, &stats);
  return stats;
}

static MwMap *
regrow (const MwMap *maze, MwRect area, MwRegrow how, const MwGenerator *generator, guint64 seed)
{
  g_autoptr (MwOptions) options = mw_options_new (generator->options);

  return mw_regrow (maze, &MW_REGION (area), how, generator, options, seed, NULL, NULL);
}

static void
test_a_regenerated_area_leaves_the_rest (void)
{
  const MwRect area = { 2, 1, 6, 5 };

  for (guint64 seed = 0; seed < 20; seed++)
    for (const MwGenerator *const *generator = mw_generators; *generator != &mw_generator_random;
         generator++)
      {
        g_autoptr (MwMap) before = generate ("backtracker", "width=10;height=8", seed);
        g_autoptr (MwMap) after = regrow (before, area, MW_REGROW_AREA, *generator, seed + 1);

        g_assert_true (measure (after).perfect);
        g_assert_false (mw_map_equal (before, after));
        g_assert_true (mw_properties_equal (&before->properties, &after->properties));
        MW_FOR_EACH_CELL (cell, mw_map_bounds (before))
          if (!mw_rect_contains (area, cell))
            g_assert_cmpint (mw_map_get (before, cell), ==, mw_map_get (after, cell));
      }
}

static void
test_a_sketch_is_kept_and_completed (void)
{
  g_autoptr (MwMap) sketch =
      maze_from_text ("###########\ni     # # #\n##### #####\n# # #     E\n###########\n#   # # # "
                      "#\n# # #######\n#   # # # #\n###########\n");

  for (const MwGenerator *const *generator = mw_generators; *generator != &mw_generator_random;
       generator++)
    {
      g_autoptr (MwMap) maze =
          regrow (sketch, mw_map_bounds (sketch), MW_REGROW_SKETCH, *generator, 1);
      MwMazeStats stats = measure (maze);

      g_assert_true (stats.regions == 1 && stats.loops == 1);
      g_assert_cmpint (stats.solution_length, ==, 5);
      for (gsize i = 0; i < mw_map_area (maze); i++)
        g_assert_cmpint (maze->cells[i] & ~sketch->cells[i], ==, 0);
    }
}

static void
test_a_maze_grows_round_a_drawn_outline (void)
{
  g_autoptr (MwMap) sketch = mw_map_new (MW_KIND_MAZE, 12, 10);

  MW_FOR_EACH_CELL (cell, MW_RECT (3, 3, 5, 4))
    for (MwSide side = 0; side < MW_N_SIDES; side++)
      if (!mw_rect_contains (MW_RECT (3, 3, 5, 4), mw_point_step (cell, side)))
        mw_maze_set_wall (sketch, cell, side, TRUE);

  MwRegrow how = mw_regrow_choose (sketch, &MW_REGION (mw_map_bounds (sketch)));

  for (const MwGenerator *const *generator = mw_generators; *generator != &mw_generator_random;
       generator++)
    {
      g_autoptr (MwMap) maze = regrow (sketch, mw_map_bounds (sketch), how, *generator, 1);

      g_assert_true (measure (maze).regions == 2 && measure (maze).loops == 0);
      for (gsize i = 0; i < mw_map_area (maze); i++)
        g_assert_cmpint (sketch->cells[i] & ~maze->cells[i], ==, 0);
    }
}

static void
test_braiding_opens_its_share (void)
{
  for (const MwGenerator *const *generator = mw_generators; (*generator)->kind == MW_KIND_MAZE;
       generator++)
    {
      g_autoptr (MwMap) plain = generate ((*generator)->name, NULL, 1);
      g_autoptr (MwMap) half = generate ((*generator)->name, "braid=0.5", 1);
      g_autoptr (MwMap) whole = generate ((*generator)->name, "braid=1", 1);

      g_assert_cmpfloat_with_epsilon (measure (half).dead_ends, measure (plain).dead_ends / 2.0,
                                      1.6);
      g_assert_cmpint (measure (whole).dead_ends, ==, 0);
      g_assert_cmpint (measure (whole).regions, ==, 1);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/regrowing/a-regenerated-area-leaves-the-rest",
                   test_a_regenerated_area_leaves_the_rest);
  g_test_add_func ("/regrowing/a-sketch-is-kept-and-completed",
                   test_a_sketch_is_kept_and_completed);
  g_test_add_func ("/regrowing/braiding-opens-its-share", test_braiding_opens_its_share);

  g_test_add_func ("/regrowing/round-an-outline", test_a_maze_grows_round_a_drawn_outline);

  return g_test_run ();
}
