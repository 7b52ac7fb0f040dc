/* Hidden pictures, kept solutions and suggested changes. */

#include "mw-error.h"
#include "mw-recipe.h"
#include "mw-shape.h"
#include "mw-suggestions.h"
#include "test-command.h"
#include "test-grid-support.h"

static MwMap *
try_regrow (const MwMap *maze, const MwRegion *area, MwRegrow how, const char *assignments,
            guint64 seed, GError **error)
{
  g_autoptr (MwOptions) options = parse_options (mw_generator_backtracker.options, assignments);

  return mw_regrow (maze, area != NULL ? area : &MW_REGION (mw_map_bounds (maze)), how,
                    &mw_generator_backtracker, options, seed, NULL, error);
}

static double
measure_likeness (const MwMap *maze, const guint8 *picture)
{
  g_autofree guint8 *solution = solution_cells_of (maze);
  int both = 0, either = 0;

  for (gsize i = 0; i < mw_map_area (maze); i++)
    {
      both += solution[i] && picture[i];
      either += solution[i] || picture[i];
    }

  return (double) both / either;
}

/* Returns two discs, so that a bridge is needed. */
static guint8 *
paint_discs (const MwMap *maze)
{
  MwVector extent = mw_map_get_extent (maze);
  guint8 *picture = g_malloc0 (mw_map_area (maze));

  MW_FOR_EACH_CELL (cell, mw_map_bounds (maze))
    for (int i = 0; i < 2 && mw_grid_is_open (maze, cell); i++)
      picture[mw_map_index (maze, cell)] |=
          mw_vector_distance (mw_map_get_centre (maze, cell),
                              MW_VECTOR (extent.x * (0.27 + 0.46 * i), extent.y / 2))
          < extent.x / 5;

  return picture;
}

/* Returns by how much the shares of cells with @exits differ inside and outside the picture. */
static double
measure_contrast (const MwMap *maze, const guint8 *picture, guint exits)
{
  g_autoptr (Network) network = network_of (maze);
  double cells[2] = { 0 }, matches[2] = { 0 };

  for (guint i = 0; i < network->count; i++)
    {
      guint8 is_inside = picture[mw_map_index (maze, mw_map_find_cell (maze, network->centres[i]))];

      cells[is_inside]++;
      matches[is_inside] += network->neighbours[i]->len == exits;
    }

  return fabs (matches[0] / cells[0] - matches[1] / cells[1]);
}

static void
test_painted_cells_become_the_solution (void)
{
  for (const MwGridInfo *const *grid = mw_grids; *grid != NULL; grid++)
    for (guint64 seed = 0; seed < 3 && !(*grid)->has_crossings; seed++)
      {
        g_autoptr (MwMap) blank = mw_grid_maze_new (
            *grid, MW_POINT ((int) (36 / (*grid)->pitch.x), (*grid)->has_rings ? 17 : 26));
        g_autofree guint8 *picture = paint_discs (blank);
        g_auto (MwRegion) area = mw_region_from_mask (mw_map_bounds (blank), picture);
        g_autoptr (MwMap) maze = try_regrow (blank, &area, MW_REGROW_PICTURE, NULL, seed, NULL);

        g_assert_true (is_perfect (maze));
        g_assert_cmpfloat (measure_likeness (maze, picture), >=, 0.85);
        g_assert_cmpfloat (measure_contrast (maze, picture, 1), <, 0.08);
        g_assert_cmpfloat (measure_contrast (maze, picture, 2), <, 0.15);
      }
}

static void
test_the_solution_spells_a_name (void)
{
  for (const MwGridInfo *const *grid = mw_grids; *grid != NULL; grid++)
    {
      g_autoptr (MwRecipe) recipe = mw_recipe_new (&mw_generator_backtracker);
      g_autoptr (GError) error = NULL;

      mw_options_merge_strv (
          recipe->options, (const char *[]){ keep (g_strconcat ("grid=", (*grid)->name, NULL)),
                                             "solution-shape=letters", "solution-text=ADA", NULL });
      g_assert_true (mw_shape_choose_size (recipe->options, NULL, NULL, MW_POINT (0, 0), NULL));

      g_autoptr (MwMap) maze = mw_recipe_make (recipe, 1, NULL, &error);

      if ((*grid)->has_crossings)
        continue;

      g_autofree guint8 *picture =
          mw_shape_find_picture (&(MwGeneration){ recipe->options }, maze, NULL);

      g_assert_true (is_perfect (maze));
      g_assert_cmpfloat (measure_likeness (maze, picture), >=, 0.85);
    }

  assert_cli_fails ("--grid weave --solution-text ADA", 2, "weave");
}

static void
test_a_picture_that_cannot_be_drawn_is_refused (void)
{
  g_autoptr (MwMap) blank = mw_grid_maze_new (&mw_grid_square, MW_POINT (21, 21));
  g_autoptr (GError) error = NULL;
  g_auto (MwRegion) cross =
      mw_region_add (&MW_REGION (MW_RECT (0, 10, 21, 1)), &MW_REGION (MW_RECT (10, 0, 1, 21)));

  g_assert_null (try_regrow (blank, &cross, MW_REGROW_PICTURE, NULL, 1, &error));
  assert_contains (error->message, "make the maze larger or the picture bolder");
}

static void
test_new_walls_keep_the_solution (void)
{
  for (const MwGridInfo *const *grid = mw_grids; *grid != NULL; grid++)
    {
      g_autoptr (MwMap) maze = generate_on (*grid, "kruskal", 24, 14, NULL, 1);
      g_autofree guint8 *solution = solution_cells_of (maze);
      g_autoptr (MwMap) easy =
          try_regrow (maze, NULL, MW_REGROW_SOLUTION, "difficulty=easy", 1, NULL);
      g_autoptr (MwMap) hard =
          try_regrow (maze, NULL, MW_REGROW_SOLUTION, "difficulty=hard", 1, NULL);
      g_autoptr (MwMap) looped = try_regrow (maze, NULL, MW_REGROW_SOLUTION, "braid=0.5", 1, NULL);
      const MwMap *results[] = { easy, hard, looped };

      for (guint i = 0; i < G_N_ELEMENTS (results); i++)
        {
          g_autofree guint8 *kept = solution_cells_of (results[i]);

          g_assert_cmpmem (kept, mw_map_area (maze), solution, mw_map_area (maze));
          g_assert_cmpint (is_perfect (results[i]), ==, results[i] != looped);
        }

      g_assert_cmpfloat (effort_of (easy), <, effort_of (maze));
      g_assert_cmpfloat (effort_of (hard), >, effort_of (maze));
    }

  assert_cli_fails (keep (g_strconcat ("regenerate --keep-solution ",
                                       put_file ("shut.txt", "#####\ni # E\n#####\n"), NULL)),
                    1, "no solution");
}

static void
test_loops_do_not_shorten_a_sketch (void)
{
  for (guint64 seed = 0; seed < 10; seed++)
    {
      g_autoptr (MwMap) sketch = generate ("backtracker", "width=14;height=12", seed);
      g_autofree guint8 *drawn = solution_cells_of (sketch);

      MW_FOR_EACH_CELL (cell, mw_map_bounds (sketch))
        for (int side = 0; side < MW_N_SIDES && !drawn[mw_map_index (sketch, cell)]; side++)
          mw_grid_set_wall (sketch, cell, side, TRUE);

      g_autoptr (MwMap) maze =
          try_regrow (sketch, NULL, MW_REGROW_SKETCH, "braid=0.35", seed, NULL);
      g_autofree guint8 *shortest = solution_cells_of (maze);

      g_assert_cmpmem (shortest, mw_map_area (maze), drawn, mw_map_area (maze));
    }
}

/* Tries every pair of a wall and a passage. */
static double
find_best_gain (const MwMap *maze)
{
  double effort = effort_of (maze), best = 0;

  for (gsize i = 0; i < 2 * mw_map_area (maze); i++)
    for (gsize k = 0; k < 2 * mw_map_area (maze); k++)
      {
        MwSuggestion change = { { mw_map_point (maze, i / 2), MW_SIDE_RIGHT + (int) (i % 2) },
                                { mw_map_point (maze, k / 2), MW_SIDE_RIGHT + (int) (k % 2) } };
        g_autoptr (MwMap) changed = mw_map_copy (maze);
        MwMazeStats stats;

        mw_grid_set_wall (changed, change.opened.cell, change.opened.side, FALSE);
        mw_grid_set_wall (changed, change.closed.cell, change.closed.side, TRUE);
        if (measure_maze (changed, &stats) && stats.perfect)
          best = fmax (best, effort_of (changed) - effort);
      }

  return best;
}

static void
test_a_suggestion_adds_what_it_says (void)
{
  for (const MwGridInfo *const *grid = mw_grids; *grid != NULL; grid++)
    for (int size = 6; size <= 30; size += 24)
      {
        g_autoptr (MwMap) maze = generate_on (*grid, "prim", size, size - 1, NULL, 1);
        g_autoptr (GArray) found = mw_maze_suggest_changes (maze, NULL, NULL);

        g_assert_cmpuint (found->len, >=, size > 6 ? MW_MAX_SUGGESTIONS : 1);
        for (guint i = 0; i < found->len; i++)
          {
            const MwSuggestion *suggestion = &g_array_index (found, MwSuggestion, i);
            g_autoptr (MwMap) changed = mw_map_copy (maze);

            mw_suggestion_apply (suggestion, changed);
            g_assert_true (is_perfect (changed));
            g_assert_cmpfloat (suggestion->gain, >, 0);
            g_assert_cmpfloat_with_epsilon (effort_of (changed) - effort_of (maze),
                                            suggestion->gain, 1.01);
          }

        if (*grid == &mw_grid_square && size == 6)
          g_assert_cmpfloat_with_epsilon (g_array_index (found, MwSuggestion, 0).gain,
                                          find_best_gain (maze), 1.01);
      }
}

static void
test_only_a_perfect_maze_gets_suggestions (void)
{
  g_autoptr (MwMap) maze = generate ("prim", "braid=1", 1);
  g_autoptr (GError) error = NULL;

  g_assert_null (mw_maze_suggest_changes (maze, NULL, &error));
  assert_contains (error->message, "perfect");
}

/* Above their lowest third, an "i" and an "l" are two strokes. */
static void
test_letters_are_joined_along_the_baseline (void)
{
  g_autoptr (MwMap) maze = maze_from_text (cli_output ("--shape-text ll --seed 1 -f json", NULL));

  g_assert_true (is_perfect (maze));
  for (int y = 0; y < maze->height * 2 / 3; y++)
    {
      int strokes = 0;

      MW_FOR_EACH_CELL (cell, MW_RECT (0, y, maze->width, 1))
        strokes += mw_maze_is_open (maze, cell)
                   && !mw_maze_is_open (maze, mw_point_step (cell, MW_SIDE_LEFT));
      g_assert_true (strokes == 0 || strokes == 2);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/designed/painted", test_painted_cells_become_the_solution);
  g_test_add_func ("/designed/name", test_the_solution_spells_a_name);
  g_test_add_func ("/designed/refused", test_a_picture_that_cannot_be_drawn_is_refused);
  g_test_add_func ("/designed/kept", test_new_walls_keep_the_solution);
  g_test_add_func ("/designed/sketch", test_loops_do_not_shorten_a_sketch);
  g_test_add_func ("/designed/suggestions", test_a_suggestion_adds_what_it_says);
  g_test_add_func ("/designed/no-suggestions", test_only_a_perfect_maze_gets_suggestions);
  g_test_add_func ("/designed/letters", test_letters_are_joined_along_the_baseline);

  return g_test_run ();
}
