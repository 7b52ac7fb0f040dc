#include "mw-generator.h"
#include "mw-level-route.h"
#include "mw-maze-search.h"
#include "mw-recipe.h"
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

/* The level is mostly void, so that its whole route is quick to find here. */
static void
test_a_huge_level_gets_no_harder (void)
{
  static const char *const styles[] = { "dungeon", "islands", "caves", "halls" };
  int changed = 0;

  for (int seed = 0; seed < 16; seed++)
    {
      g_autoptr (MwMap) small =
          generate (styles[seed % 4], "width=70;height=40;enemies=0;pickups=0", seed);
      g_autoptr (MwRecipe) recipe = mw_recipe_new (mw_generator_find (styles[seed / 4], NULL));
      MwRect area = { 100 + seed * 3, 110, 16, 14 };

      recipe->base = mw_map_new_filled (MW_KIND_LEVEL, 300, 300, MW_TILE_VOID);
      recipe->area = MW_REGION (area);
      mw_options_merge_strv (recipe->options,
                             (const char *const[]){ "enemies=0", "pickups=0", NULL });
      MW_FOR_EACH_CELL (cell, mw_map_bounds (small))
        mw_map_set (recipe->base, MW_POINT (cell.x + 100, cell.y + 100), mw_map_get (small, cell));

      g_autoptr (MwMap) level = mw_recipe_make (recipe, seed, NULL, NULL);
      g_autoptr (MwLevelRoute) before = mw_level_route_new (recipe->base, NULL, NULL),
                               after = mw_level_route_new (level, NULL, NULL);

      g_assert_cmpint (after->verdict, <=, before->verdict);
      MW_FOR_EACH_CELL (cell, mw_map_bounds (level))
        g_assert_true (mw_rect_contains (area, cell)
                       || mw_map_get (level, cell) == mw_map_get (recipe->base, cell));
      changed += !mw_map_equal (level, recipe->base);
    }

  g_assert_cmpint (changed, >=, 8);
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

  g_test_add_func ("/regrowing/a-huge-level-gets-no-harder", test_a_huge_level_gets_no_harder);
  return g_test_run ();
}
