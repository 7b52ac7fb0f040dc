/* Hexagon, triangle, round and weave mazes: their geometry, their generators and their effort. */

#include "mw-analysis-result.h"
#include "mw-doors.h"
#include "mw-paint.h"
#include "mw-walk.h"
#include "test-command.h"
#include "test-grid-support.h"

static void
test_neighbours_share_their_side (void)
{
  FOR_EACH_OTHER_GRID (grid)
    {
      g_autoptr (MwMap) maze = mw_grid_maze_new (*grid, MW_POINT (7, 20));

      MW_FOR_EACH_CELL (cell, mw_map_bounds (maze))
        for (int side = 0, back; side < mw_grid_count_sides (maze, cell); side++)
          {
            MwPoint next = (*grid)->get_neighbour (maze, cell, side, &back);

            if (!mw_map_contains (maze, next))
              continue;

            g_assert_true (mw_point_equal (mw_grid_get_neighbour (maze, next, back), cell));
            g_assert_cmpfloat (mw_vector_distance (mw_grid_get_side_middle (maze, cell, side),
                                                   mw_grid_get_side_middle (maze, next, back)),
                               <, 1e-6);
          }
    }
}

static void
test_rings_double_where_cells_would_be_too_wide (void)
{
  g_assert_cmpint (mw_ring_count_cells (0), ==, 1);
  g_assert_cmpint (mw_ring_count_cells (1), ==, 6);
  for (int ring = 2; ring <= MW_MAX_RINGS; ring++)
    {
      int inside = mw_ring_count_cells (ring - 1);

      g_assert_cmpint (mw_ring_count_cells (ring), ==,
                       2 * G_PI * ring / inside > 1.5 ? 2 * inside : inside);
    }
}

static void
test_a_point_in_a_cell_picks_that_cell (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  MwVector corners[MW_MAX_OUTLINE_POINTS];

  FOR_EACH_OTHER_GRID (grid)
    {
      g_autoptr (MwMap) maze = mw_grid_maze_new (*grid, MW_POINT (9, 34));

      MW_FOR_EACH_CELL (cell, mw_map_bounds (maze))
        for (int i = mw_grid_get_outline (maze, cell, corners) - 1; i > 0; i--)
          {
            MwVector edge = mw_vector_mix (corners[i - 1], corners[i], g_rand_double (random));
            MwVector inside = mw_vector_mix (mw_map_get_centre (maze, cell), edge,
                                             g_rand_double_range (random, 0, 0.9));

            g_assert_true (mw_point_equal (mw_map_find_cell (maze, inside), cell));
          }

      g_assert_false (mw_map_contains (maze, mw_map_find_cell (maze, MW_VECTOR (-1, -1))));
    }
}

static gboolean
has_ink_between (cairo_surface_t *image, const MwViewport *view, MwVector from, MwVector to)
{
  const guint32 *pixels = (gconstpointer) cairo_image_surface_get_data (image);

  for (int i = 0; i <= 64; i++)
    {
      MwPoint pixel =
          mw_vector_to_cell (mw_viewport_to_pixel (view, mw_vector_mix (from, to, i / 64.0)));

      if ((pixels[pixel.y * cairo_image_surface_get_width (image) + pixel.x] & 0xff) < 0x60)
        return TRUE;
    }

  return FALSE;
}

static void
test_each_wall_is_drawn_where_it_is_stored (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (2);
  const MwViewport view = { 36, { 20, 20 } };
  const MwStyle style = mw_style_default (FALSE);

  FOR_EACH_OTHER_GRID (grid)
    for (int run = 0; run < 12; run++)
      {
        g_autoptr (MwMap) maze = random_grid_maze (random, *grid);
        g_autoptr (cairo_surface_t) image =
            cairo_image_surface_create (CAIRO_FORMAT_ARGB32, 560, 560);
        g_autoptr (cairo_t) cr = cairo_create (image);
        g_autoptr (MwPaintCache) cache = mw_paint_cache_new ();

        mw_grid_set_mark (maze, MW_START, MW_NO_MARK);
        mw_grid_set_mark (maze, MW_END, MW_NO_MARK);
        cairo_set_source_rgb (cr, 1, 1, 1);
        cairo_paint (cr);
        mw_paint_map (cr, maze, &view, &style, run % 2 ? cache : NULL);
        cairo_surface_flush (image);

        MW_FOR_EACH_CELL (cell, mw_map_bounds (maze))
          for (int side = 0;
               side < mw_grid_count_sides (maze, cell) && mw_grid_is_open (maze, cell); side++)
            g_assert_cmpint (has_ink_between (image, &view, mw_map_get_centre (maze, cell),
                                              mw_grid_get_side_middle (maze, cell, side)),
                             ==,
                             mw_grid_has_wall (maze, cell, side)
                                 || mw_crossing_is_under (mw_grid_get_crossing (maze, cell), side));
      }
}

static void
test_generated_mazes_are_perfect (void)
{
  static const char *const options[] = { NULL, "doors=farthest", "doors=corners", "doors=centre" };
  g_autoptr (GRand) random = g_rand_new_with_seed (3);

  for (const MwGenerator *const *generator = mw_generators; *generator != NULL; generator++)
    FOR_EACH_OTHER_GRID (grid)
      for (guint run = 0; run < 8 && (*generator)->grow != NULL; run++)
        {
          const char *extra = options[run % G_N_ELEMENTS (options)];
          g_autoptr (MwMap) maze =
              *generator == &mw_generator_random
                  ? generate ("random", keep (g_strconcat ("grid=", (*grid)->name, NULL)), run)
                  : generate_on (*grid, (*generator)->name, g_rand_int_range (random, 2, 12),
                                 g_rand_int_range (random, 1, 9), extra, run);

          g_assert_true (is_perfect (maze));
          g_assert_cmpint (mw_maze_count_marks (maze), ==, 2);
        }
}

static void
test_shapes_and_loops (void)
{
  FOR_EACH_OTHER_GRID (grid)
    {
      g_autoptr (MwMap) braided = generate_on (*grid, "kruskal", 12, 9, "braid=1", 1);
      g_autoptr (Network) network = network_of (braided);

      g_assert_cmpuint (network->reached, ==, network->count);
      g_assert_cmpuint (network->passages, >, network->count + 5);
      if ((*grid)->has_rings)
        continue;

      g_autoptr (MwMap) heart = generate_on (*grid, "wilson", 21, 21, "shape=heart", 1);
      g_autoptr (MwMap) word =
          generate_on (*grid, "prim", 60, 14, "shape=letters;shape-text=Hi", 1);

      g_assert_true (is_perfect (heart) && is_perfect (word));
      g_assert_false (mw_grid_is_open (heart, MW_POINT (0, 20)));
    }
}

static int
count_crossings (const MwMap *weave)
{
  int count = 0;

  MW_FOR_EACH_CELL (cell, mw_map_bounds (weave))
    count += mw_grid_get_crossing (weave, cell) != MW_NO_CROSSING;
  return count;
}

static void
test_the_share_of_crossings (void)
{
  g_autoptr (MwMap) none = generate_on (&mw_grid_weave, "backtracker", 20, 20, "crossings=0", 1);
  g_autoptr (MwMap) some = generate_on (&mw_grid_weave, "backtracker", 20, 20, "crossings=0.2", 1);
  g_autoptr (MwMap) most = generate_on (&mw_grid_weave, "backtracker", 20, 20, "crossings=1", 1);

  g_assert_cmpint (count_crossings (none), ==, 0);
  g_assert_cmpint (count_crossings (some), >, 0);
  g_assert_cmpint (count_crossings (most), >, 2 * count_crossings (some));
}

static double
weigh_step (const Network *network, int from, int to)
{
  MwVector end = network->centres[network->end];

  return mw_vector_distance (network->centres[to], end)
                 < mw_vector_distance (network->centres[from], end) - 1e-3
             ? 3
             : 1;
}

/* This follows the definition in the manual word for word. */
static double
define_effort (const Network *network)
{
  g_autofree int *sizes = g_new0 (int, network->count), *depths = g_new0 (int, network->count);
  double effort = 0;

  for (guint i = network->reached - 1; i > 0; i--)
    {
      guint cell = network->order[i];
      int parent = network->parents[cell];

      sizes[parent] += ++sizes[cell];
      depths[cell]++;
      depths[parent] = MAX (depths[parent], depths[cell]);
    }

  for (int next = network->end; network->parents[next] >= 0; next = network->parents[next])
    {
      int cell = network->parents[next];

      effort++;
      for (guint i = 0; i < network->neighbours[cell]->len; i++)
        {
          int branch = (int) g_array_index (network->neighbours[cell], guint, i);
          double weight = weigh_step (network, cell, branch);

          if (branch != next && network->parents[branch] == cell && depths[branch] > 3)
            effort += sizes[branch] * weight / (weight + weigh_step (network, cell, next));
        }
    }

  return effort;
}

static void
test_effort_follows_its_definition (void)
{
  for (const MwGridInfo *const *grid = mw_grids; *grid != NULL; grid++)
    for (guint64 seed = 0; seed < 6; seed++)
      {
        g_autoptr (MwMap) maze =
            generate_on (*grid, seed % 2 ? "kruskal" : "branch", 11, 7, NULL, seed);
        g_autoptr (Network) network = network_of (maze);

        g_assert_cmpfloat_with_epsilon (effort_of (maze), define_effort (network), 0.51);
      }
}

static void
test_a_large_maze_has_more_stars (void)
{
  static const double thresholds[] = { 40, 120, 360, 1080 };
  g_autoptr (MwMap) large = generate ("backtracker", "width=40;height=50", 4);
  g_autoptr (MwMap) small = generate ("backtracker", "width=20;height=25", 3);

  g_assert_cmpint (mw_effort_to_stars (effort_of (large)), >,
                   mw_effort_to_stars (effort_of (small)));
  for (int i = 0; i < (int) G_N_ELEMENTS (thresholds); i++)
    {
      g_assert_cmpint (mw_effort_to_stars (thresholds[i] - 0.5), ==, i + 1);
      g_assert_cmpint (mw_effort_to_stars (thresholds[i]), ==, i + 2);
    }
}

static void
test_difficulty_ranks_by_effort (void)
{
  FOR_EACH_OTHER_GRID (grid)
    {
      g_autoptr (MwMap) easy = generate_on (*grid, "backtracker", 16, 9, "difficulty=easy", 1);
      g_autoptr (MwMap) hard = generate_on (*grid, "backtracker", 16, 9, "difficulty=hard", 1);

      g_assert_cmpfloat (effort_of (easy), <, effort_of (hard));
    }
}

static int
measure_solution (const MwMap *maze)
{
  g_autoptr (MwMazeSolution) solution = mw_maze_solution_new (maze, NULL, NULL);

  return solution->stats.solution_length;
}

static void
test_doors (void)
{
  for (const MwGridInfo *const *grid = mw_grids; *grid != NULL; grid++)
    {
      g_autoptr (MwMap) maze = generate_on (*grid, "prim", 15, 7, "doors=top-bottom", 1);
      MwVector extent = mw_map_get_extent (maze);
      const MwMark *marks = maze->properties.marks;
      int top_to_bottom = measure_solution (maze);

      g_assert_cmpfloat (mw_grid_get_mark_position (maze, marks[MW_START]).y, <, 1);
      g_assert_cmpfloat (mw_grid_get_mark_position (maze, marks[MW_END]).y, >, extent.y - 1);

      g_assert_true (mw_doors_at_corners (maze, NULL, NULL));
      g_assert_cmpfloat (mw_grid_get_mark_position (maze, marks[MW_START]).x, <, extent.x / 4);
      g_assert_cmpfloat (mw_grid_get_mark_position (maze, marks[MW_END]).y, >, extent.y * 3 / 4);

      int corner_to_corner = measure_solution (maze);

      g_assert_true (mw_doors_farthest_apart (maze, NULL, NULL));
      g_assert_cmpint (measure_solution (maze), >=, MAX (top_to_bottom, corner_to_corner));
      g_assert_true (marks[MW_START].type == MW_MARK_DOOR && marks[MW_END].type == MW_MARK_DOOR);

      g_assert_true (mw_doors_to_centre (maze, NULL, NULL));
      g_assert_cmpfloat (mw_vector_distance (mw_grid_get_mark_position (maze, marks[MW_END]),
                                             MW_VECTOR (extent.x / 2, extent.y / 2)),
                         <, 1.5);
      g_assert_true (is_perfect (maze));
    }
}

static void
test_repairs_make_any_maze_perfect (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (4);

  FOR_EACH_OTHER_GRID (grid)
    for (int run = 0; run < 60; run++)
      {
        g_autoptr (MwMap) maze = random_grid_maze (random, *grid);
        g_autoptr (Network) network = network_of (maze);

        if (network->count < 2)
          continue;

        g_assert_true (mw_repair_connect (maze, NULL, NULL));
        g_assert_true (mw_repair_remove_loops (maze, NULL, NULL));
        g_assert_true (mw_repair_spread_marks (maze, NULL, NULL));
        g_assert_true (is_perfect (maze));

        g_autoptr (MwAnalysisResult) result = mw_analysis_result_new (maze, NULL, NULL);

        g_assert_cmpuint (result->problems->len, ==, 0);
      }
}

static void
test_regrowing_keeps_the_rest (void)
{
  FOR_EACH_OTHER_GRID (grid)
    for (guint64 seed = 0; seed < 5; seed++)
      {
        g_autoptr (MwMap) maze = generate_on (*grid, "backtracker", 12, 9, NULL, seed);
        g_autoptr (MwOptions) options = mw_options_new (mw_generator_prim.options);
        MwRegion area = MW_REGION (MW_RECT (1, 2, 9, 6));
        g_autoptr (MwMap) regrown =
            mw_regrow (maze, &area, MW_REGROW_AREA, &mw_generator_prim, options, seed, NULL, NULL);

        g_assert_true (is_perfect (regrown));
        g_assert_false (mw_map_equal (maze, regrown));
        MW_FOR_EACH_CELL (cell, mw_map_bounds (maze))
          g_assert_true (mw_region_contains (&area, cell)
                         || mw_map_get (maze, cell) == mw_map_get (regrown, cell));
      }
}

/* The ball is led along the solution once by the pointer, and once by the eight keys. */
static void
test_every_maze_can_be_played (void)
{
  for (const MwGridInfo *const *grid = mw_grids; *grid != NULL; grid++)
    for (guint run = 0; run < 8; run++)
      {
        g_autoptr (MwMap) maze = generate_on (*grid, "kruskal", 10, 9, NULL, run / 2);
        g_autoptr (Network) network = network_of (maze);
        g_auto (MwWalk) walk = { 0 };
        MwPoint first = mw_maze_get_mark (maze, MW_END).cell;

        mw_maze_swap_marks (maze);
        mw_walk_init (&walk, maze, first, "", NULL);
        for (int cell = network->parents[network->end]; cell >= 0; cell = network->parents[cell])
          {
            g_autofree char *before = g_strdup (walk.moves);
            MwPoint wanted = mw_map_find_cell (maze, network->centres[cell]);

            MW_FOR_EACH_CELL (key, MW_RECT (-1, -1, 3, 3))
              if (!mw_point_equal (walk.cell, wanted) && (key.x != 0 || key.y != 0))
                {
                  mw_walk_clear (&walk);
                  mw_walk_init (&walk, maze, first, before, NULL);

                  g_autofree char *moves =
                      run % 2
                          ? mw_walk_dup_moves_towards (&walk, maze, network->centres[cell])
                          : mw_walk_dup_moves_in_direction (&walk, maze, MW_VECTOR (key.x, key.y));

                  mw_walk_clear (&walk);
                  mw_walk_init (&walk, maze, first, moves, NULL);
                }
            g_assert_true (mw_point_equal (walk.cell, wanted));
          }

        g_assert_true (mw_walk_is_finished (&walk, maze));
      }
}

static void
test_what_cannot_be_done_is_refused_by_name (void)
{
  cli_output ("--grid round --rings 3 --seed 1 -o round.json", NULL);
  assert_contains (cli_output ("info round.json --json", NULL), "\"grid\":\"round\"");
  assert_cli_fails ("convert round.json -f text", 1, "a round maze");
  assert_cli_fails ("solve round.json", 1, "a round maze");
  assert_cli_fails ("--grid hexagon -a sidewinder", 2, "a hexagon maze");
  assert_cli_fails ("--grid round --rings 257", 2, "256");
  assert_cli_fails ("--grid hexagon -s 513x2", 1, "512");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/grids/neighbours", test_neighbours_share_their_side);
  g_test_add_func ("/grids/rings", test_rings_double_where_cells_would_be_too_wide);
  g_test_add_func ("/grids/picking", test_a_point_in_a_cell_picks_that_cell);
  g_test_add_func ("/grids/drawing", test_each_wall_is_drawn_where_it_is_stored);
  g_test_add_func ("/grids/perfect", test_generated_mazes_are_perfect);
  g_test_add_func ("/grids/shapes-and-loops", test_shapes_and_loops);
  g_test_add_func ("/grids/crossings", test_the_share_of_crossings);
  g_test_add_func ("/grids/effort", test_effort_follows_its_definition);
  g_test_add_func ("/grids/stars", test_a_large_maze_has_more_stars);
  g_test_add_func ("/grids/difficulty", test_difficulty_ranks_by_effort);
  g_test_add_func ("/grids/doors", test_doors);
  g_test_add_func ("/grids/repairs", test_repairs_make_any_maze_perfect);
  g_test_add_func ("/grids/regrowing", test_regrowing_keeps_the_rest);
  g_test_add_func ("/grids/playing", test_every_maze_can_be_played);
  g_test_add_func ("/grids/refusals", test_what_cannot_be_done_is_refused_by_name);

  return g_test_run ();
}
