#include "gui-driver.h"
#include "mw-level-from-maze.h"

/* @type is NULL to keep the one that the file chooser starts with. */
static void
save_as (const char *type, const char *typed_name, const char *saved_name)
{
  gui_keys ("ctrl+shift+s");
  if (type != NULL)
    gui_choose ("JSON (.json)", type);
  gui_choose_file (scratch_path (typed_name));
  WAIT_UNTIL (g_file_test (scratch_path (saved_name), G_FILE_TEST_EXISTS)
              && !mw_session_is_saving (gui_session ()));
  gui_wait_for_window ();
}

static void
test_generate_edit_save_and_reopen (void)
{
  g_autoptr (MwMap) maze = generate ("branch", "width=8;height=6", 42);

  gui_keys ("ctrl+g");
  gui_wait_for_dialog ("Seed");
  gui_fill ("Seed", "42");
  gui_fill ("Width", "8");
  gui_fill ("Height", "6");
  WAIT_UNTIL (gui_shows ("8 × 6"));
  gui_click ("Open as Maze");
  gui_wait_for_window ();
  g_assert_true (mw_map_equal (gui_map (), maze));
  gui_click ("Details");
  WAIT_UNTIL (gui_find ("Yes") != NULL);

  gui_tap (MW_VECTOR (3, 2.5));
  mw_maze_set_wall (maze, MW_POINT (3, 2), MW_SIDE_LEFT,
                    !mw_maze_has_wall (maze, MW_POINT (3, 2), MW_SIDE_LEFT));
  WAIT_UNTIL (gui_find ("No") != NULL);

  save_as ("Text (.txt)", "made.json", "made.txt");
  save_as (NULL, "made.json", "made.json");
  gui_click ("Convert to Level");
  g_assert_cmpstr (gui_title (), ==, "• made");
  save_as (NULL, "made", "made.dqm");
  gui_keys ("ctrl+w");
  g_assert_cmpstr (get_file (scratch_path ("made.json")), ==, write_as (maze, "json", NULL));
  g_assert_cmpstr (get_file (scratch_path ("made.txt")), ==, write_as (maze, "text", NULL));
  g_assert_cmpstr (gui_title (), ==, "made.json");

  gui_keys ("ctrl+w");
  g_assert_null (gui_page ());

  g_autoptr (MwMap) level = mw_level_from_maze (maze, NULL, NULL, NULL);

  gui_open (scratch_path ("made.json"));
  g_assert_true (mw_map_equal (gui_map (), maze));
  gui_open (scratch_path ("made.txt"));
  g_assert_true (mw_map_equal (gui_map (), maze));
  gui_open (scratch_path ("made.dqm"));
  g_assert_true (mw_map_equal (gui_map (), level));
}

static void
test_a_preview_touches_nothing_and_replacing_is_one_step (void)
{
  gui_load (put_file ("m.json", MAZE_M));

  gui_keys ("ctrl+g");
  gui_wait_for_dialog ("30 × 10");
  gui_fill ("Start", "99,0");
  WAIT_UNTIL (gui_shows ("is outside a maze"));
  gui_keys ("Escape");
  gui_wait_for_window ();
  g_assert_cmpstr (gui_title (), ==, "m.json");

  gui_keys ("ctrl+g");
  gui_click ("Replace This Map");
  gui_wait_for_window ();
  WAIT_UNTIL (gui_map ()->width == 30);

  gui_keys ("ctrl+z");
  g_assert_cmpstr (write_as (gui_map (), "json", NULL), ==, MAZE_M);
  g_assert_cmpstr (gui_title (), ==, "m.json");
}

static void
test_draw_carve_and_drag_the_marks (void)
{
  gui_load (put_file ("draw.txt", "#######\ni     #\n# # # #\n#     E\n#######\n"));

  gui_drag (MW_VECTOR (0.5, 1), MW_VECTOR (3, 1), 1);
  gui_drag (MW_VECTOR (3, 1.5), AT (0, 1), 1);
  gui_keys ("c");
  gui_drag (AT (2, 0), AT (2, 1), 1);

  g_assert_cmpstr (write_as (gui_map (), "text", NULL), ==,
                   "#######\ni     #\n##### #\n#E    #\n#######\n");
  WAIT_UNTIL (gui_shows ("5 moves"));
}

static void
test_saving_says_first_what_would_be_lost (void)
{
  const char *path = put_file ("hole.json", MAZE_M);

  gui_load (path);
  gui_tap (MW_VECTOR (2, 0.5));
  gui_tap (MW_VECTOR (1, 0.5));
  gui_keys ("ctrl+s");
  gui_wait_for_dialog ("1 hole in the outer wall");
  gui_click ("Cancel");
  gui_wait_for_window ();
  g_assert_cmpstr (get_file (path), ==, MAZE_M);

  gui_keys ("ctrl+s");
  gui_click ("Save Anyway");
  WAIT_UNTIL (g_str_equal (gui_title (), "hole.json"));
  assert_contains (get_file (path), "[\"30\",\"00\"]");
}

static void
test_a_maze_becomes_a_level_with_options_and_not_by_saving (void)
{
  gui_load (put_file ("wide.json", MAZE_M));
  gui_keys ("ctrl+shift+s");
  gui_choose_file (scratch_path ("wide.dqm"));
  gui_wait_for_dialog ("use Convert to Level");
  gui_keys ("Escape");
  gui_wait_for_window ();
  g_assert_false (g_file_test (scratch_path ("wide.dqm"), G_FILE_TEST_EXISTS));

  gui_click ("More Ways to Convert");
  gui_click ("Convert With Options…");
  gui_fill ("Corridor Width", "3");
  gui_click ("Convert");
  gui_wait_for_window ();
  g_assert_true (gui_map ()->kind == MW_KIND_LEVEL && gui_map ()->width == 9);
  g_assert_cmpuint (mw_workspace_get_sessions (gui_workspace ())->len, ==, 2);
}

static void
test_completing_is_offered_once_there_is_a_sketch (void)
{
  gui_click ("Draw a Maze");
  gui_click ("Create");
  gui_wait_for_window ();
  WAIT_UNTIL (gui_shows ("How to Begin"));
  g_assert_null (gui_find ("Complete the Sketch…"));

  gui_drag (MW_VECTOR (2, 3), MW_VECTOR (6, 3), 1);
  gui_click ("Complete the Sketch…");
  gui_click ("Apply");
  gui_wait_for_window ();
  WAIT_UNTIL (gui_find ("Complete the Sketch…") == NULL);

  /* A few loops do not make a sketch. */
  gui_load (example_path ("courtyard.json"));
  WAIT_UNTIL (gui_find ("★★☆☆☆") != NULL);
  g_assert_null (gui_find ("Complete the Sketch…"));
}

static void
test_the_ball_follows_a_drag (void)
{
  gui_load (put_file ("ball.json", MAZE_M));
  gui_click ("Play");

  MwVector origin = mw_canvas_get_view (mw_page_get_canvas (gui_page ()))->origin;

  gui_drag (AT (0, 0), AT (0, 1), 1);
  g_assert_true (gui_shows ("Drag the ball"));
  gui_drag (AT (0, 0), AT (1, 1), 1);
  g_assert_true (gui_shows ("2 moves"));
  gui_drag (AT (1, 1), AT (1, 0), 1);
  g_assert_true (gui_shows ("1 move"));
  gui_keys ("Down");
  gui_drag (AT (1, 1), AT (0, 1), 1);
  g_assert_true (gui_shows ("✓ Finished"));
  g_assert_cmpfloat (mw_canvas_get_view (mw_page_get_canvas (gui_page ()))->origin.x, ==, origin.x);

  gui_drag (AT (1, 0), AT (0, 0), 1);
  g_assert_cmpfloat (mw_canvas_get_view (mw_page_get_canvas (gui_page ()))->origin.x, <, origin.x);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  gui_add_test ("/gui/mazes/generate-edit-save-and-reopen", test_generate_edit_save_and_reopen);
  gui_add_test ("/gui/mazes/a-preview-touches-nothing-and-replacing-is-one-step",
                test_a_preview_touches_nothing_and_replacing_is_one_step);
  gui_add_test ("/gui/mazes/draw-carve-and-drag-the-marks", test_draw_carve_and_drag_the_marks);
  gui_add_test ("/gui/mazes/saving-says-first-what-would-be-lost",
                test_saving_says_first_what_would_be_lost);
  gui_add_test ("/gui/mazes/a-maze-becomes-a-level-with-options-and-not-by-saving",
                test_a_maze_becomes_a_level_with_options_and_not_by_saving);
  gui_add_test ("/gui/mazes/completing-is-offered-once-there-is-a-sketch",
                test_completing_is_offered_once_there_is_a_sketch);
  gui_add_test ("/gui/mazes/the-ball-follows-a-drag", test_the_ball_follows_a_drag);

  return gui_run ();
}
