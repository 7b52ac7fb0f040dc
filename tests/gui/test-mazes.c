#include "gui-driver.h"
#include "mw-level-from-maze.h"

static void
save_as (const char *format, const char *typed_name, const char *saved_name)
{
  gui_keys ("ctrl+shift+s");
  gui_wait_for_dialog ("Choose a Format");
  gui_click (format);
  if (g_str_equal (format, "Text"))
    gui_fill ("Wall", "[]");
  gui_click ("Save As…");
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
  WAIT_UNTIL (gui_find ("Yes") != NULL);

  gui_tap (MW_VECTOR (3, 2.5));
  mw_maze_set_wall (maze, MW_POINT (3, 2), MW_SIDE_LEFT,
                    !mw_maze_has_wall (maze, MW_POINT (3, 2), MW_SIDE_LEFT));
  WAIT_UNTIL (gui_find ("No") != NULL);

  save_as ("JSON", "made", "made.json");
  save_as ("Text", "made.txt", "made.txt");
  save_as ("Level", "made.dqm", "made.dqm");
  WAIT_UNTIL (gui_shows ("Saved as a level; this tab is still the maze"));
  g_assert_cmpstr (get_file (scratch_path ("made.json")), ==, write_as (maze, "json", NULL));
  g_assert_cmpstr (get_file (scratch_path ("made.txt")), ==, write_as (maze, "text", "wall=[]"));
  g_assert_cmpstr (gui_title (), ==, "made.txt");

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

  return gui_run ();
}
