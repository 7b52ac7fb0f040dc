/* The tools on hexagon, triangle, round and weave mazes. */

#include "test-grid-support.h"

static const MwPoint here = { 2, 2 };

static MwSession *
session_on (const MwGridInfo *grid, gboolean is_walled)
{
  MwMap *maze = mw_grid_maze_new (grid, MW_POINT (8, 6));

  mw_grid_set_all_walls (maze, is_walled);
  return session_for (maze);
}

static int
count_walls (const MwMap *maze)
{
  int halves = 0;

  MW_FOR_EACH_CELL (cell, mw_map_bounds (maze))
    for (int side = 0; side < mw_grid_count_sides (maze, cell); side++)
      halves += mw_grid_is_inner (maze, cell, side) && mw_grid_has_wall (maze, cell, side);
  return halves / 2;
}

static void
test_a_click_toggles_and_a_drag_draws_one_wall (void)
{
  MwVector ends[MW_MAX_SIDE_POINTS];

  FOR_EACH_OTHER_GRID (grid)
    {
      g_autoptr (MwSession) session = session_on (*grid, FALSE);
      const MwMap *maze = mw_session_get_map (session);

      for (int side = 0; side < mw_grid_count_sides (maze, here); side++)
        {
          MwVector near = mw_vector_mix (mw_grid_get_side_middle (maze, here, side),
                                         mw_map_get_centre (maze, here), 0.2);
          int last = (*grid)->get_side (maze, here, side, ends) - 1;

          drag (session, ends[0], ends[last], 0);
          g_assert_true (mw_grid_has_wall (maze, here, side));
          g_assert_cmpint (count_walls (maze), ==, 1);
          drag (session, near, near, 0);
          g_assert_cmpint (count_walls (maze), ==, 0);
          drag (session, near, near, 0);
          g_assert_true (mw_grid_has_wall (maze, here, side));
          drag (session, near, near, MW_PRESS_ERASE);
          g_assert_cmpint (count_walls (maze), ==, 0);
        }
    }
}

static void
test_carving_opens_only_the_way (void)
{
  FOR_EACH_OTHER_GRID (grid)
    {
      g_autoptr (MwSession) session = session_on (*grid, FALSE);
      g_autoptr (MwMap) walled = mw_grid_maze_new (*grid, MW_POINT (8, 6));
      const MwMap *maze = mw_session_get_map (session);

      mw_toolbox_set_tool (toolbox_of (session), &mw_tool_carve);
      for (int side = 0; side < mw_grid_count_sides (maze, here); side++)
        {
          drag (session, mw_map_get_centre (maze, here),
                mw_map_get_centre (maze, mw_grid_get_neighbour (maze, here, side)), 0);
          g_assert_false (mw_grid_has_wall (maze, here, side));
          g_assert_cmpint (count_walls (maze), ==, count_walls (walled) - side - 1);
        }
    }
}

static void
test_the_keys_reach_every_wall (void)
{
  FOR_EACH_OTHER_GRID (grid)
    {
      g_autoptr (MwSession) session = session_on (*grid, TRUE);
      const MwMap *maze = mw_session_get_map (session);

      MW_FOR_EACH_CELL (cell, mw_map_bounds (maze))
        for (MwSide arrow = 0; arrow < MW_N_SIDES && mw_grid_is_open (maze, cell); arrow++)
          {
            mw_cursor_move_to (cursor_of (session), cell);
            if (mw_grid_has_wall (maze, cell, (*grid)->get_side_for_arrow (cell, arrow)))
              mw_toolbox_push_cursor (toolbox_of (session), arrow);
            mw_cursor_step (cursor_of (session), arrow);
            g_assert_true (mw_grid_is_open (maze, mw_cursor_get_cell (cursor_of (session))));
          }

      g_assert_cmpint (count_walls (maze), ==, 0);
    }
}

static void
test_marks_are_placed_and_dragged (void)
{
  FOR_EACH_OTHER_GRID (grid)
    {
      g_autoptr (MwSession) session = session_on (*grid, TRUE);
      const MwMap *maze = mw_session_get_map (session);
      MwVector centre = mw_map_get_centre (maze, here);

      choose (session, &mw_tool_brush, "start", MW_FLOOR_BOTH);
      drag (session, centre, centre, 0);
      g_assert_true (mw_mark_equal (mw_maze_get_mark (maze, MW_START), MW_CELL_MARK (here)));

      choose (session, &mw_tool_brush, "wall", MW_FLOOR_BOTH);
      drag (session, centre, MW_VECTOR (mw_map_get_extent (maze).x / 2 + 0.3, -0.1), 0);
      g_assert_cmpint (mw_maze_get_mark (maze, MW_START).type, ==, MW_MARK_DOOR);
    }
}

static void
test_a_crossing_is_added_turned_and_removed (void)
{
  static const MwCrossing steps[] = { MW_CROSSING_ACROSS, MW_CROSSING_DOWN, MW_NO_CROSSING };
  g_autoptr (MwSession) session = session_on (&mw_grid_weave, TRUE);
  g_autoptr (MwSession) other = session_on (&mw_grid_hexagon, TRUE);

  choose (session, &mw_tool_brush, "crossing", MW_FLOOR_BOTH);
  for (guint i = 0; i < G_N_ELEMENTS (steps); i++)
    {
      drag (session, AT (2, 2), AT (2, 2), 0);
      g_assert_cmpint (mw_grid_get_crossing (mw_session_get_map (session), here), ==, steps[i]);
    }

  drag (session, AT (0, 0), AT (0, 0), 0);
  g_assert_cmpint (mw_grid_get_crossing (mw_session_get_map (session), MW_POINT (0, 0)), ==, 0);
  g_assert_null (
      mw_kind_tools_find_ink (mw_toolbox_get_kind_tools (toolbox_of (other)), "crossing"));
}

static void
test_a_selection_has_the_centres_in_its_box (void)
{
  const MwBox box = { 1.1, 1.1, 2.7, 3.2 };

  FOR_EACH_OTHER_GRID (grid)
    {
      g_autoptr (MwSession) session = session_on (*grid, TRUE);
      const MwMap *maze = mw_session_get_map (session);
      int walls = count_walls (maze);

      mw_toolbox_set_tool (toolbox_of (session), &mw_tool_select);
      drag (session, MW_VECTOR (box.x, box.y), MW_VECTOR (box.x + box.width, box.y + box.height),
            0);
      MW_FOR_EACH_CELL (cell, mw_map_bounds (maze))
        g_assert_cmpint (
            mw_region_contains (mw_selection_get (mw_session_get_selection (session)), cell), ==,
            mw_grid_is_open (maze, cell) && mw_box_contains (box, mw_map_get_centre (maze, cell)));

      mw_session_edit (session, mw_edit_new_delete (toolbox_of (session)));
      g_assert_cmpint (count_walls (maze), <, walls);
    }
}

static void
stroke_at_random (MwSession *session, GRand *random)
{
  MwToolbox *toolbox = toolbox_of (session);
  MwVector extent = mw_map_get_extent (mw_session_get_map (session));

  mw_toolbox_step_ink (toolbox, g_rand_int_range (random, 0, 7));
  for (const MwTool *const *tool = mw_tools; *tool != NULL; tool++)
    if (g_rand_int_range (random, 0, 4) == 0)
      mw_toolbox_set_tool (toolbox, *tool);
  g_object_set (toolbox, mw_tool_options[MW_BRUSH_SIZE].name, g_rand_boolean (random) ? 1 : 3,
                NULL);

  for (int i = 0; i < 3; i++)
    (i == 0 ? mw_toolbox_press
            : mw_toolbox_drag) (toolbox,
                                MW_VECTOR (g_rand_double_range (random, -1, extent.x + 1),
                                           g_rand_double_range (random, -1, extent.y + 1)),
                                g_rand_int_range (random, 0, 4));
  mw_toolbox_release (toolbox);
  mw_toolbox_push_cursor (toolbox, g_rand_int_range (random, 0, MW_N_SIDES));
}

static void
test_any_strokes_leave_a_valid_maze_and_are_undone (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  FOR_EACH_OTHER_GRID (grid)
    for (int run = 0; run < 10; run++)
      {
        g_autoptr (MwMap) first = generate_on (*grid, "kruskal", 8, 5, NULL, run);
        g_autoptr (MwSession) session = session_for (mw_map_copy (first));
        const MwMap *maze = mw_session_get_map (session);

        for (int i = 0; i < 15; i++)
          {
            stroke_at_random (session, random);

            g_autoptr (MwMap) reread = maze_from_text (write_as (maze, "json", NULL));

            g_assert_true (mw_map_equal (reread, maze));
          }

        while (document_can_undo (mw_session_get_document (session)))
          mw_document_undo (mw_session_get_document (session));
        g_assert_true (mw_map_equal (maze, first));
      }
}

static void
test_reverting_a_change_takes_both_sides_of_a_wall (void)
{
  g_autoptr (MwMap) old = mw_grid_maze_new (&mw_grid_round, MW_POINT (0, 6));
  const MwPoint cell = { 20, 4 };

  mw_grid_set_all_walls (old, FALSE);
  for (int side = 0; side < mw_grid_count_sides (old, cell); side++)
    {
      g_autoptr (MwMap) maze = mw_map_copy (old);

      mw_grid_set_wall (maze, cell, side, TRUE);

      g_autoptr (MwDiff) diff = mw_diff_new (old, maze, NULL, NULL);

      g_assert_cmpuint (diff->parts->len, ==, 1);
      mw_diff_revert (diff, 0, maze);
      g_assert_true (mw_map_equal (maze, old));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/grid-tools/walls", test_a_click_toggles_and_a_drag_draws_one_wall);
  g_test_add_func ("/grid-tools/carve", test_carving_opens_only_the_way);
  g_test_add_func ("/grid-tools/keys", test_the_keys_reach_every_wall);
  g_test_add_func ("/grid-tools/marks", test_marks_are_placed_and_dragged);
  g_test_add_func ("/grid-tools/crossings", test_a_crossing_is_added_turned_and_removed);
  g_test_add_func ("/grid-tools/selection", test_a_selection_has_the_centres_in_its_box);
  g_test_add_func ("/grid-tools/random", test_any_strokes_leave_a_valid_maze_and_are_undone);
  g_test_add_func ("/grid-tools/revert", test_reverting_a_change_takes_both_sides_of_a_wall);

  return g_test_run ();
}
