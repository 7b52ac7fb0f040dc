/* Mazes on other grids and designed solutions, through the window. */

#include "gui-driver.h"
#include "test-grid-support.h"

static void
test_a_round_maze_is_made_edited_restored_and_printed (void)
{
  const MwPoint cell = { 3, 2 };

  gui_keys ("ctrl+g");
  gui_wait_for_dialog ("Seed");
  gui_choose ("Square", "Round");
  gui_fill ("Rings", "4");
  WAIT_UNTIL (gui_shows ("4 rings"));
  g_assert_null (gui_find ("Open as Level"));
  gui_click ("Open as Maze");
  gui_wait_for_window ();
  g_assert_true (is_perfect (gui_map ()));
  g_assert_null (gui_find ("Stamps"));

  gboolean had_wall = mw_grid_has_wall (gui_map (), cell, 0);

  gui_tap (mw_grid_get_side_middle (gui_map (), cell, 0));
  g_assert_cmpint (mw_grid_has_wall (gui_map (), cell, 0), !=, had_wall);
  WAIT_UNTIL (gui_shows (had_wall ? "Loops" : "cut off"));
  g_assert_false (gui_shows ("The maze has 1 loop"));

  g_autoptr (MwMap) changed = mw_map_copy (gui_map ());

  gui_keys ("ctrl+s");
  gui_choose_file (scratch_path ("round.json"));
  WAIT_UNTIL (!mw_session_is_modified (gui_session ()));
  gui_restart ();
  WAIT_UNTIL (gui_page () != NULL);
  g_assert_true (mw_map_equal (gui_map (), changed));

  mw_session_edit (gui_session (), mw_edit_new_repair (mw_repair_connect));
  WAIT_UNTIL (gui_shows ("Can be solved"));
  gui_keys ("ctrl+p");
  gui_click ("Maze Only");
  gui_print_to (scratch_path ("round.pdf"));
  WAIT_UNTIL (gui_pdf_is_complete (scratch_path ("round.pdf")));
}

static void
test_a_new_weave_has_crossings_in_its_palette (void)
{
  gui_keys ("ctrl+n");
  gui_choose ("Square", "Weave");
  gui_click ("Create");
  gui_wait_for_window ();
  gui_click ("Crossing");
  gui_tap (AT (3, 3));
  g_assert_cmpint (mw_grid_get_crossing (gui_map (), MW_POINT (3, 3)), ==, MW_CROSSING_ACROSS);

  /* These keys belong to commands and tools that only square maps have. */
  gui_keys ("ctrl+a x z m ctrl+c ctrl+x f s Escape ctrl+z");
  g_assert_false (mw_session_is_modified (gui_session ()));
}

static void
test_a_suggestion_is_applied_with_a_click (void)
{
  g_autoptr (MwMap) maze = generate_on (&mw_grid_hexagon, "prim", 9, 7, NULL, 1);

  mw_workspace_add_untitled (gui_workspace (), mw_map_copy (maze), NULL, FALSE);
  gui_settle ();
  gui_click ("Design and Repair");
  gui_click ("Suggest a Change");
  WAIT_UNTIL (gui_shows ("1: +"));
  gui_click ("Make This Change, Which Adds So Much Effort");
  g_assert_true (is_perfect (gui_map ()));
  g_assert_cmpfloat (effort_of (gui_map ()), >, effort_of (maze));
  gui_keys ("ctrl+z");
  g_assert_true (mw_map_equal (gui_map (), maze));
}

static void
test_selected_cells_become_the_solution_and_keep_it (void)
{
  mw_workspace_add_untitled (gui_workspace (), mw_map_new (MW_KIND_MAZE, 16, 12), NULL, FALSE);
  gui_settle ();
  gui_keys ("r");
  gui_drag (AT (1, 3), AT (14, 8), 1);
  gui_click ("Design and Repair");
  gui_click ("Hide a Picture in the Solution…");
  gui_wait_for_dialog ("16 × 12");
  gui_click ("Apply");
  gui_wait_for_window ();
  g_assert_true (is_perfect (gui_map ()));

  g_autoptr (MwMap) first = mw_map_copy (gui_map ());
  g_autofree guint8 *solution = solution_cells_of (first);

  gui_keys ("Escape");
  gui_click ("Design and Repair");
  gui_click ("New Walls Round the Solution…");
  gui_wait_for_dialog ("16 × 12");
  gui_click ("Apply");
  gui_wait_for_window ();

  g_autofree guint8 *kept = solution_cells_of (gui_map ());

  g_assert_false (mw_map_equal (gui_map (), first));
  g_assert_cmpmem (kept, mw_map_area (first), solution, mw_map_area (first));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  gui_add_test ("/grids/round", test_a_round_maze_is_made_edited_restored_and_printed);
  gui_add_test ("/grids/weave", test_a_new_weave_has_crossings_in_its_palette);
  gui_add_test ("/grids/suggestion", test_a_suggestion_is_applied_with_a_click);
  gui_add_test ("/grids/picture", test_selected_cells_become_the_solution_and_keep_it);

  return gui_run ();
}
