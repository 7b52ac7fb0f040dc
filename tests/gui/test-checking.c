#include "gui-driver.h"

#include <glib/gstdio.h>

static void
test_the_verdict_follows_each_edit (void)
{
  gui_load (put_file ("verdict.dqm", "#######\n#s  f#g\n#######\n"));
  gui_click ("Play");
  gui_click ("Enemies and Pickups");
  WAIT_UNTIL (gui_shows ("✓ Can be finished on foot") && gui_shows ("1 / 63")
              && gui_shows ("No Problems"));

  gui_keys ("o");
  gui_click ("Pit");
  gui_tap (AT (2, 1));
  WAIT_UNTIL (gui_shows ("with a jump"));
  gui_click ("Thorns");
  gui_tap (AT (3, 1));
  WAIT_UNTIL (gui_shows ("✗ No route found") && gui_shows ("1 Problem"));
}

static void
test_a_problem_is_shown_fixed_and_brought_back (void)
{
  const char *path = put_file ("fix.dqm", "\xef\xbb\xbf####\n#sfJ\n####\n");

  gui_load (path);
  gui_click ("“J” is not a tile, so the game leaves a hole (1 place)");
  g_assert_true (mw_point_equal (mw_cursor_get_cell (cursor_of (gui_session ())), MW_POINT (3, 1)));

  gui_click ("Make These Pits");
  WAIT_UNTIL (gui_shows ("1 Problem"));
  gui_click ("Save as Plain Text");
  WAIT_UNTIL (gui_shows ("No Problems"));
  gui_save ();
  g_assert_cmpstr (get_file (path), ==, "####\n#sf-\n####\n");

  gui_keys ("ctrl+z");
  WAIT_UNTIL (gui_shows ("byte-order mark"));
}

static void
test_a_dungeon_and_a_furnished_maze (void)
{
  gui_keys ("ctrl+g");
  gui_click ("Open as Level");
  gui_wait_for_dialog ("Convert to Level");
  gui_fill ("Corridor Width", "2");
  gui_click ("Convert");
  gui_wait_for_window ();
  WAIT_UNTIL (gui_page () != NULL && gui_map ()->width == 91);

  gui_keys ("ctrl+g");
  gui_click ("Algorithm");
  gui_click ("Dungeon");
  gui_fill ("Seed", "1");
  gui_wait_for_dialog ("Seed 1 ");
  gui_wait_for_dialog ("enemies");
  gui_click ("Replace This Map");
  gui_wait_for_window ();
  WAIT_UNTIL (gui_map ()->width == 40);
  WAIT_UNTIL (gui_shows ("on foot") && gui_shows ("No Problems"));
}

static void
test_trying_a_level_in_the_game (void)
{
  const char *folder = make_stand_in_game ("game"),
             *quickload = scratch_path ("game/maps/_quickload.dqm");

  gui_load (put_file ("try.dqm", "sf \n###\n"));
  gui_tap (AT (2, 0));
  gui_keys ("F6");
  gui_wait_for_dialog ("Launch Command");
  gui_fill ("Game Folder", folder);
  gui_fill ("Launch Command", "./game -x");
  gui_keys ("Escape");
  gui_wait_for_window ();

  gui_keys ("F6");
  WAIT_UNTIL (g_file_test (scratch_path ("game/seen"), G_FILE_TEST_EXISTS));
  g_assert_cmpstr (get_file (scratch_path ("game/seen")), ==,
                   keep (g_strconcat (folder, "\n-x\nsf#\n###\n", NULL)));
  WAIT_UNTIL (g_str_equal (get_file (quickload), "mine"));
  WAIT_UNTIL (g_action_group_get_action_enabled (G_ACTION_GROUP (gui_window ()), "try-in-game"));

  /* The window goes while the game still runs; the next one cleans up. */
  put_file ("game/hold", "");
  gui_keys ("F6");
  WAIT_UNTIL (g_str_equal (get_file (quickload), "sf#\n###\n"));
  gui_restart ();
  WAIT_UNTIL (g_str_equal (get_file (quickload), "mine"));
  g_unlink (scratch_path ("game/hold"));
}

static void
test_a_start_that_faces_east_is_fixed_by_flipping (void)
{
  gui_load (put_file ("east.dqm", "{\n\tstartPlayerDir: -1.0 0.001\n}\n\n#####\n#s f#\n#####\n"));
  gui_keys ("r");
  gui_drag (AT (1, 1), AT (2, 1), 1);
  gui_click ("Flip the Level");
  WAIT_UNTIL (gui_shows ("No Problems"));
  g_assert_cmpstr (rows_of (gui_map ()), ==, "#####\n#f s#\n#####");
  g_assert_cmpfloat_with_epsilon (mw_level_get_facing (gui_map ()).x, -1, 0.01);
  g_assert_cmpint (mw_selection_get (mw_session_get_selection (gui_session ()))->bounds.x, ==, 2);
}

static void
test_a_generated_level_brings_its_start_direction (void)
{
  g_autoptr (MwMap) generated = generate ("halls", NULL, 3);
  MwVector facing = mw_level_get_facing (generated);

  gui_load (put_file ("old.dqm", "{\n\tstartPlayerDir: 0.6 0.8\n\tfogStrength: 3.0\n}\n\n#sf#\n"));
  gui_keys ("ctrl+g");
  gui_wait_for_dialog ("Halls");
  gui_fill ("Seed", "3");
  WAIT_UNTIL (gui_shows ("Seed 3 "));
  gui_click ("Replace This Map");
  gui_wait_for_window ();
  g_assert_cmpstr (rows_of (gui_map ()), ==, rows_of (generated));
  g_assert_cmpfloat_with_epsilon (mw_level_get_facing (gui_map ()).x, facing.x, 0.002);
  g_assert_cmpfloat_with_epsilon (mw_level_get_facing (gui_map ()).y, facing.y, 0.002);
  assert_contains (write_as (gui_map (), "dqm", NULL), "fogStrength: 3.0");
}

static void
test_a_finish_upstairs_is_explained_and_gets_an_elevator (void)
{
  g_autoptr (GSettings) settings = gui_settings ();

  gui_load (put_file ("upstairs.dqm", "#######\n#s #ww#\n#   wF#\n#######\n"));
  gui_click ("This finish is on Floor 2, and nothing leads up there");
  g_assert_true (g_settings_get_boolean (settings, "show-route"));
  g_assert_true (mw_selection_is_empty (mw_session_get_selection (gui_session ())));
  gui_click ("Add an Elevator");
  WAIT_UNTIL (gui_shows ("Can be finished on foot"));
  g_assert_cmpstr (rows_of (gui_map ()), ==, "#######\n#s #ww#\n#  ewF#\n#######");
}

static void
test_placing_the_end_keeps_the_start (void)
{
  gui_load (put_file ("half.txt", "#######\n#  i  #\n# #####\n#     #\n#######\n"));

  MwMark start = mw_maze_get_mark (gui_map (), MW_START);

  gui_click ("Place the End");
  WAIT_UNTIL (gui_shows ("Can be solved"));
  g_assert_true (mw_mark_equal (mw_maze_get_mark (gui_map (), MW_START), start));
  g_assert_true (mw_point_equal (mw_maze_get_mark (gui_map (), MW_END).cell, MW_POINT (2, 1)));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  gui_add_test ("/gui/checking/the-verdict-follows-each-edit", test_the_verdict_follows_each_edit);
  gui_add_test ("/gui/checking/a-problem-is-shown-fixed-and-brought-back",
                test_a_problem_is_shown_fixed_and_brought_back);
  gui_add_test ("/gui/checking/a-dungeon-and-a-furnished-maze",
                test_a_dungeon_and_a_furnished_maze);
  gui_add_test ("/gui/checking/trying-a-level-in-the-game", test_trying_a_level_in_the_game);
  gui_add_test ("/gui/checking/a-start-that-faces-east-is-fixed-by-flipping",
                test_a_start_that_faces_east_is_fixed_by_flipping);
  gui_add_test ("/gui/checking/a-generated-level-brings-its-start-direction",
                test_a_generated_level_brings_its_start_direction);
  gui_add_test ("/gui/checking/a-finish-upstairs-is-explained-and-gets-an-elevator",
                test_a_finish_upstairs_is_explained_and_gets_an_elevator);
  gui_add_test ("/gui/checking/placing-the-end-keeps-the-start",
                test_placing_the_end_keeps_the_start);

  return gui_run ();
}
