#include "gui-driver.h"
#include "mw-iso-pane.h"

#define HALL "#######\n#     #\n#     #\n#     #\n#######"

static void
load (const char *rows)
{
  static int count;

  gui_load (put_file (keep (g_strdup_printf ("painting-%d.dqm", count++)),
                      keep (g_strconcat (rows, "\n", NULL))));
}

static const char *
rows (void)
{
  return rows_of (gui_map ());
}

static guint8
tile_at (int x, int y)
{
  return mw_map_get (gui_map (), MW_POINT (x, y));
}

static void
test_a_level_is_built_rearranged_and_reconnected (void)
{
  gui_click ("Design a Level");
  gui_wait_for_dialog ("New Level");
  gui_keys ("3 2 Tab 2 4");
  gui_click ("Start With Nothing");
  gui_click ("Create");
  gui_wait_for_window ();

  gui_keys ("h 1");
  gui_drag (AT (1, 1), AT (9, 8), 1);
  gui_keys ("2");
  gui_drag (AT (20, 2), AT (28, 8), 1);
  gui_keys ("3 b k s");
  gui_tap (AT (3, 3));
  gui_keys ("k f");
  gui_tap (AT (26, 4));
  gui_keys ("k k");
  gui_tap (AT (24, 4));
  gui_keys ("j");
  gui_drag (AT (5, 5), AT (22, 5), 1);
  WAIT_UNTIL (gui_shows ("✓ Can be finished on foot"));

  gui_keys ("v");
  gui_drag (AT (24, 4), AT (6, 3), 1);
  g_assert_cmpint (tile_at (24, 4), ==, 'w');
  g_assert_cmpint (tile_at (6, 3), ==, 'k');

  gui_keys ("r");
  gui_drag (AT (20, 2), AT (28, 8), 1);
  gui_drag (AT (24, 5), AT (24, 18), 1);
  g_assert_cmpint (tile_at (24, 4), ==, '-');
  WAIT_UNTIL (gui_shows ("✗ No route found"));
  gui_keys ("Escape j");
  gui_drag (AT (5, 5), AT (22, 18), 1);
  WAIT_UNTIL (gui_shows ("✓ Can be finished on foot"));
}

static void
test_brush_size_ellipse_and_scatter (void)
{
  load (HALL);
  gui_keys ("k w bracketright bracketright");
  gui_tap (AT (2, 2));
  g_assert_cmpstr (rows (), ==, "#######\n#www  #\n#www  #\n#www  #\n#######");

  gui_keys ("ctrl+z bracketleft bracketleft d");
  gui_click ("Filled");
  gui_drag (AT (1, 1), AT (5, 3), 1);
  g_assert_cmpstr (rows (), ==, "#######\n# www #\n#wwwww#\n# www #\n#######");
  gui_click ("Filled");

  gui_keys ("ctrl+z n k g");
  g_object_set (toolbox_of (gui_session ()), "scatter-density", 100, NULL);
  gui_drag (AT (1, 2), AT (5, 2), 1);
  g_assert_cmpstr (rows (), ==, "#######\n#ggggg#\n#ggggg#\n#ggggg#\n#######");
  gui_keys ("ctrl+z");
  gui_click ("Mix");
  gui_click ("Knight");
  gui_keys ("Escape");
  for (int tries = 0; tries < 5 && (strchr (rows (), 'k') == NULL || strchr (rows (), 'g') == NULL);
       tries++)
    {
      gui_keys ("ctrl+z");
      gui_drag (AT (1, 2), AT (5, 2), 1);
    }
  assert_contains (rows (), "k");
  assert_contains (rows (), "g");
  gui_keys ("q");
  g_assert_cmpint (mw_toolbox_get_ink (toolbox_of (gui_session ()))->symbol, ==, 'w');
}

static void
test_wand_lasso_and_context_menu (void)
{
  load ("ww---\n-----\n-----\n---ww");
  gui_keys ("w");
  gui_tap (AT (0, 0));
  g_assert_true (gui_shows ("2 × 1 of 5 × 4 selected"));
  gui_drag (AT (0, 0), AT (0, 0), 3);
  gui_click ("Select All of This");
  WAIT_UNTIL (gui_shows ("5 × 4 of 5 × 4 selected"));
  gui_keys ("Delete");
  g_assert_cmpstr (rows (), ==, "  ---\n-----\n-----\n---  ");

  gui_keys ("Escape a");
  gui_hover (AT (0, 0));
  gui_xdotool ("mousedown 1");
  gui_hover (AT (3, 0));
  gui_hover (AT (0, 3));
  gui_xdotool ("mouseup 1");
  g_assert_true (mw_region_contains (mw_selection_get (mw_session_get_selection (gui_session ())),
                                     MW_POINT (1, 1)));
  g_assert_false (mw_region_contains (mw_selection_get (mw_session_get_selection (gui_session ())),
                                      MW_POINT (3, 3)));

  gui_keys ("ctrl+c ctrl+shift+v");
  WAIT_UNTIL (gui_map ()->width == 4);
}

static void
test_the_mirror_axis_is_dragged (void)
{
  load ("------\n------");
  gui_keys ("m");
  gui_drag (MW_VECTOR (3, 0), MW_VECTOR (2, 0), 1);
  gui_tap (AT (0, 1));
  g_assert_cmpstr (rows (), ==, "------\n#--#--");
}

static void
test_a_stamp_is_saved_and_used_in_another_tab (void)
{
  load ("kG-\n---");
  gui_keys ("r");
  gui_drag (AT (0, 0), AT (1, 0), 1);
  gui_keys ("ctrl+b");
  gui_wait_for_dialog ("Save as Stamp");
  gui_type ("<Pair>");
  gui_keys ("Return");
  gui_wait_for_window ();

  load (HALL);
  gui_click ("Stamps");
  gui_click ("<Pair>");
  gui_tap (AT (3, 2));
  assert_contains (rows (), "kG");
  gui_keys ("ctrl+z");
  gui_click ("Lift");
  gui_tap (AT (3, 2));
  assert_contains (rows (), "wew");

  gui_click ("Stamp Menu");
  gui_click ("Rename…");
  gui_wait_for_dialog ("Rename Stamp");
  gui_fill ("Name", "<Two>");
  gui_keys ("Return");
  gui_wait_for_window ();
  WAIT_UNTIL (gui_shows ("<Two>"));

  gui_click ("Stamp Menu");
  gui_click ("Delete");
  gui_wait_for_dialog ("Delete Stamp?");
  gui_click ("Delete");
  gui_wait_for_window ();
  WAIT_UNTIL (!gui_shows ("<Two>"));
}

static void
point_in_3d (MwVector position, double height)
{
  GtkWidget *pane = gui_find_type (MW_TYPE_ISO_PANE);
  MwVector pixel =
      mw_iso_project (gui_map (), mw_iso_pane_get_view (MW_ISO_PANE (pane)), position, height);

  gui_point_at (pane, pixel.x, pixel.y);
}

static void
test_painting_in_3d (void)
{
  load ("wwww\n    \n    \n    \n    ");
  gui_keys ("shift+F4 k g");
  WAIT_UNTIL (mw_iso_pane_get_view (MW_ISO_PANE (gui_find_type (MW_TYPE_ISO_PANE)))->scale > 1);
  point_in_3d (AT (1, 0), 3);
  gui_xdotool ("click 1");
  gui_keys ("k t");
  point_in_3d (AT (0, 4), 0);
  gui_xdotool ("mousedown 1");
  point_in_3d (AT (3, 4), 0);
  gui_xdotool ("mouseup 1");
  g_assert_cmpstr (rows (), ==, "wGww\n    \n    \n    \ntttt");
}

static void
test_editing_while_walking (void)
{
  load ("###\n#s#\n# #\n###");
  gui_keys ("k t shift+F5 Return");
  g_assert_cmpint (tile_at (1, 3), ==, '#');
  gui_keys ("e Return");
  g_assert_cmpstr (rows (), ==, "###\n#s#\n# #\n#t#");

  gui_show_details ();
  gui_fill ("Fog Strength", "2");
  gui_keys ("Escape");
  WAIT_UNTIL (mw_page_get_walk (gui_page ()) == NULL);
}

static void
test_a_new_maze_says_how_to_begin (void)
{
  mw_workspace_add_untitled (gui_workspace (), mw_map_new (MW_KIND_MAZE, 6, 6), NULL, FALSE);
  WAIT_UNTIL (gui_shows ("How to Begin"));
  gui_keys ("c");
  gui_drag (AT (0, 0), AT (3, 0), 1);
  g_assert_cmpint (count_inner_walls (gui_map ()), ==, 2 * 6 * 5 - 3);
}

static void
test_an_unknown_tile_is_replaced (void)
{
  load ("####\n#sW#\n####");
  WAIT_UNTIL (gui_find ("Dismiss") != NULL);
  gui_tap (AT (2, 1));
  WAIT_UNTIL (gui_find ("Dismiss") == NULL);
  gui_keys ("ctrl+z ctrl+h");
  gui_wait_for_dialog ("Replace in the Whole Map");
  g_assert_nonnull (gui_find ("Solid Wall"));
  gui_click (keep (mw_tile_describe ('W')));
  gui_click ("Ground");
  gui_click ("Replace All");
  WAIT_UNTIL (tile_at (2, 1) == ' ');
}

static void
test_the_keyboard_alone_builds_and_moves (void)
{
  load ("-----\n-----\n-----");
  gui_keys ("h Home Return Right Right Right Down Down Return");
  g_assert_cmpstr (rows (), ==, "####-\n#  #-\n####-");
  gui_keys ("b k g Up Left Left Return v Return Right Return");
  g_assert_cmpstr (rows (), ==, "####-\n# g#-\n####-");
}

static void
test_a_floating_paste_survives_a_copy (void)
{
  load ("kG--\n----");
  gui_keys ("r");
  gui_drag (AT (0, 0), AT (1, 0), 1);
  gui_keys ("ctrl+c ctrl+v ctrl+c");
  gui_tap (AT (3, 1));
  g_assert_cmpstr (rows (), ==, "kG--\n--kG");
}

static void
test_as_many_columns_are_inserted_as_are_selected (void)
{
  load ("#--w");
  gui_keys ("r");
  gui_drag (AT (1, 0), AT (2, 0), 1);
  gtk_widget_activate_action (GTK_WIDGET (gui_window ()), "win.insert-column-right", NULL);
  g_assert_cmpstr (rows (), ==, "#----w");
}

static void
test_a_maximized_window_has_grips_and_is_remembered (void)
{
  g_autoptr (MwMap) wide = mw_map_new (MW_KIND_LEVEL, 42, 8);

  load (rows_of (wide));
  gtk_window_maximize (GTK_WINDOW (gui_window ()));
  WAIT_UNTIL (gtk_window_is_maximized (GTK_WINDOW (gui_window ())));
  gui_click ("Solid Wall");

  double cell = mw_canvas_get_view (mw_page_get_canvas (gui_page ()))->cell;

  gui_drag (MW_VECTOR (42 + 12 / cell, 4), MW_VECTOR (40 + 12 / cell, 4), 1);
  WAIT_UNTIL (gui_map ()->width == 40);

  gui_keys ("ctrl+z");
  gui_restart ();
  WAIT_UNTIL (gtk_window_is_maximized (GTK_WINDOW (gui_window ())));
  gtk_window_unmaximize (GTK_WINDOW (gui_window ()));
  WAIT_UNTIL (!gtk_window_is_maximized (GTK_WINDOW (gui_window ())));
}

static void
test_walking_goes_on_after_the_fog_is_set (void)
{
  load ("###\n#s#\n# #\n# #\n###");
  gui_keys ("shift+F5");
  gui_show_details ();
  gui_fill ("Fog Strength", "2");
  /* By its code: the key in W's place. */
  gui_xdotool ("keydown 25");
  WAIT_UNTIL (mw_first_person_view_get_cell (mw_page_get_walk (gui_page ())).y > 1);
  gui_xdotool ("keyup 25");
}

static int
count_buttons_beside (const char *name)
{
  g_autoptr (GListModel) buttons = gtk_widget_observe_children (
      gtk_widget_get_parent (gtk_widget_get_ancestor (gui_find (name), GTK_TYPE_BUTTON)));

  return (int) g_list_model_get_n_items (buttons);
}

static void
test_replace_starts_with_what_is_selected (void)
{
  load ("#####\n#sgg#\n#wwf#");
  gui_keys ("r");
  gui_drag (AT (2, 1), AT (3, 1), 1);
  gui_keys ("ctrl+h");
  gui_wait_for_dialog ("Replace in the Selection");
  g_assert_cmpint (count_buttons_beside ("Grunt"), ==, 1);
  gui_click ("Knight");
  gui_click ("Replace All");
  gui_wait_for_window ();
  g_assert_cmpstr (rows_of (gui_map ()), ==, "#####\n#skk#\n#wwf#");

  gui_keys ("KP_Delete");
  g_assert_cmpint (tile_at (2, 1), ==, ' ');
}

static void
test_a_right_click_is_an_erase_in_the_history (void)
{
  load ("#####\n#s#f#\n#####");
  gui_drag (AT (2, 1), AT (2, 1), 3);
  gui_click ("History");
  WAIT_UNTIL (gui_find ("Erase") != NULL);
  g_assert_null (gui_find ("Brush"));
  gui_keys ("Escape");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  gui_add_test ("/painting/a-level-is-built-rearranged-and-reconnected",
                test_a_level_is_built_rearranged_and_reconnected);
  gui_add_test ("/painting/brush-size-ellipse-and-scatter", test_brush_size_ellipse_and_scatter);
  gui_add_test ("/painting/wand-lasso-and-context-menu", test_wand_lasso_and_context_menu);
  gui_add_test ("/painting/the-mirror-axis-is-dragged", test_the_mirror_axis_is_dragged);
  gui_add_test ("/painting/a-stamp-is-saved-and-used-in-another-tab",
                test_a_stamp_is_saved_and_used_in_another_tab);
  gui_add_test ("/painting/painting-in-3d", test_painting_in_3d);
  gui_add_test ("/painting/editing-while-walking", test_editing_while_walking);
  gui_add_test ("/painting/a-new-maze-says-how-to-begin", test_a_new_maze_says_how_to_begin);
  gui_add_test ("/painting/an-unknown-tile-is-replaced", test_an_unknown_tile_is_replaced);
  gui_add_test ("/painting/the-keyboard-alone-builds-and-moves",
                test_the_keyboard_alone_builds_and_moves);
  gui_add_test ("/painting/a-floating-paste-survives-a-copy",
                test_a_floating_paste_survives_a_copy);
  gui_add_test ("/painting/as-many-columns-are-inserted-as-are-selected",
                test_as_many_columns_are_inserted_as_are_selected);
  gui_add_test ("/painting/a-maximized-window-has-grips-and-is-remembered",
                test_a_maximized_window_has_grips_and_is_remembered);
  gui_add_test ("/painting/walking-goes-on-after-the-fog-is-set",
                test_walking_goes_on_after_the_fog_is_set);
  gui_add_test ("/gui/painting/replace-starts-with-what-is-selected",
                test_replace_starts_with_what_is_selected);
  gui_add_test ("/gui/painting/a-right-click-is-an-erase-in-the-history",
                test_a_right_click_is_an_erase_in_the_history);

  return gui_run ();
}
