#include "gui-driver.h"

#include "mw-recent.h"

#define ROOM "####\n#  #\n####\n"

static void
test_bad_input_names_its_place_and_changes_nothing (void)
{
  g_autoptr (GFile) bad =
      g_file_new_for_path (put_file ("<b>&.json", "{\"width\":2,\n\"height\":<i>}"));

  gui_load (put_file ("<i>good&.dqm", ROOM));
  mw_workspace_open (gui_workspace (), bad);
  gui_wait_for_dialog ("Line 2, column 10: “<i>” is not JSON");
  g_assert_true (gui_shows ("“<b>&.json”"));
  gui_keys ("Escape");
  gui_wait_for_window ();

  g_assert_cmpstr (gui_title (), ==, "<i>good&.dqm");
}

static void
test_closing_asks_about_unsaved_work (void)
{
  const char *kept = put_file ("kept.dqm", ROOM), *dropped = put_file ("dropped.dqm", ROOM);

  gui_load (kept);
  gui_tap (AT (1, 1));
  gui_load (dropped);
  gui_tap (AT (1, 1));

  gui_keys ("ctrl+w");
  gui_click ("Cancel");
  gui_wait_for_window ();
  g_assert_cmpstr (gui_title (), ==, "• dropped.dqm");

  gui_keys ("ctrl+q");
  gui_wait_for_dialog ("2 maps have changes");
  gui_click ("dropped.dqm");
  gui_click ("Save");
  WAIT_UNTIL (gui_window () == NULL);

  g_assert_cmpstr (get_file (kept), ==, "####\n## #\n####\n");
  g_assert_cmpstr (get_file (dropped), ==, ROOM);
}

static void
test_examples_and_recent_files (void)
{
  gui_click ("Old Aqueduct");
  WAIT_UNTIL (gui_page () != NULL);
  g_assert_cmpstr (write_as (gui_map (), "dqm", NULL), ==,
                   get_file (example_path ("old-aqueduct.dqm")));
  g_assert_null (mw_session_get_file (gui_session ()));
  gui_keys ("ctrl+w");

  /* As GTK does after printing to a file. */
  g_mkdir_with_parents (g_get_user_data_dir (), 0700);
  gtk_recent_manager_add_item (gtk_recent_manager_get_default (),
                               keep (g_filename_to_uri (put_file ("printed.pdf", ""), NULL, NULL)));

  gui_load (put_file ("my_recent.dqm", ROOM));
  gui_keys ("ctrl+w");
  WAIT_UNTIL (gui_shows ("my_recent.dqm"));
  g_assert_false (gui_shows ("printed.pdf"));
  gui_click ("my_recent.dqm");
  WAIT_UNTIL (g_str_equal (gui_title (), "my_recent.dqm"));
}

static GtkWidget *
find_recent_row (const char *name)
{
  WAIT_UNTIL (gui_find (name) != NULL);
  return gtk_widget_get_ancestor (gui_find (name), GTK_TYPE_LIST_BOX_ROW);
}

static void
test_the_focus_outlives_a_change_of_recent_files (void)
{
  g_autoptr (GFile) other = g_file_new_for_path (put_file ("other.dqm", ROOM));

  gui_load (put_file ("focused.dqm", ROOM));
  gui_keys ("ctrl+w");
  gtk_widget_grab_focus (find_recent_row ("focused.dqm"));

  mw_recent_add (other);

  GtkWidget *list = gtk_widget_get_parent (find_recent_row ("other.dqm"));
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (gui_window ()));

  g_assert_nonnull (focus);
  g_assert_true (gtk_widget_get_parent (focus) == list);
}

static void
test_pan_zoom_and_fit (void)
{
  gui_load (example_path ("old-aqueduct.dqm"));

  const MwViewport *view = mw_canvas_get_view (mw_page_get_canvas (gui_page ()));
  const MwViewport fitted = *view;
  MwVector hover;

  gui_hover (AT (5, 4));
  gui_xdotool ("keydown ctrl click 4 click 4 keyup ctrl");
  mw_canvas_get_hover (mw_page_get_canvas (gui_page ()), &hover);
  g_assert_cmpfloat (view->cell, >, fitted.cell);
  g_assert_cmpfloat_with_epsilon (hover.x, 5.5, 0.1);

  double left = view->origin.x;

  gui_xdotool ("mousedown 2 mousemove_relative 30 0 mouseup 2");
  gui_xdotool ("keydown space mousedown 1 mousemove_relative 12 0 mouseup 1 keyup space");
  g_assert_cmpfloat (view->origin.x, ==, left + 42);

  gui_keys ("ctrl+0");
  g_assert_cmpmem (view, sizeof *view, &fitted, sizeof fitted);
  g_assert_cmpstr (gui_title (), ==, "old-aqueduct.dqm");
}

static void
test_shortcuts_and_about (void)
{
  gui_keys ("ctrl+question");
  gui_wait_for_dialog ("Ctrl");
  gui_keys ("Escape");
  gui_wait_for_window ();

  gui_click ("Main Menu");
  gui_click ("About Mazewright");
  gui_wait_for_dialog ("Details");
  gui_keys ("Escape");
  gui_wait_for_window ();
}

static void
test_a_burst_of_notices (void)
{
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", TRUE, NULL);
  gui_load (put_file ("burst.dqm", ROOM));
  gui_keys ("t");
  for (int i = 0; i < 20; i++)
    gui_type ("z");

  g_assert_true (gui_shows ("That key is no tile"));
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, NULL);
}

static void
test_panels_fold_and_come_back (void)
{
  gui_load (put_file ("fold.dqm", ROOM));
  gui_resize (800, 500);
  WAIT_UNTIL (gui_find ("Sky Colour") == NULL);
  gui_resize (1200, 760);
  WAIT_UNTIL (gui_find ("Terrain") != NULL && gui_find ("Sky Colour") != NULL);
}

static void
test_save_as_keeps_the_format_and_refuses_a_picture (void)
{
  gui_load (put_file ("kept.txt", "###\ni E\n###\n"));
  gui_keys ("ctrl+shift+s");
  gui_choose_file (scratch_path ("picture.png"));
  gui_wait_for_dialog ("use Export");
  gui_keys ("Escape");

  g_assert_false (g_file_test (scratch_path ("picture.png"), G_FILE_TEST_EXISTS));
}

static void
test_a_panel_opens_before_its_tab_has_a_size (void)
{
  g_autoptr (GSettings) settings = gui_settings ();

  gui_load (put_file ("first.dqm", ROOM));
  g_settings_set_boolean (settings, "show-properties", FALSE);
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", TRUE, NULL);
  mw_workspace_add_untitled (gui_workspace (), mw_map_new (MW_KIND_LEVEL, 9, 9), NULL, TRUE);
  g_action_group_activate_action (G_ACTION_GROUP (gui_window ()), "show-problems", NULL);

  AdwFlap *flap = ADW_FLAP (
      gtk_widget_get_ancestor (GTK_WIDGET (mw_page_get_canvas (gui_page ())), ADW_TYPE_FLAP));

  g_assert_cmpfloat (adw_flap_get_reveal_progress (flap), ==, 1);
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, NULL);
}

static void
test_dialogs_end_with_a_number_half_typed (void)
{
  static const char *const dialog_keys[] = { "ctrl+r", "ctrl+g", "ctrl+shift+p" };

  for (gsize i = 0; i < G_N_ELEMENTS (dialog_keys); i++)
    {
      gpointer dialog = NULL;

      gui_load (put_file ("typed.dqm", ROOM));
      gui_keys (dialog_keys[i]);
      gui_wait_for_dialog ("Width");
      gui_fill ("Width", "a");
      g_set_weak_pointer (&dialog, gui_front ());
      gui_restart ();
      WAIT_UNTIL (dialog == NULL || gtk_widget_get_first_child (dialog) == NULL);
      g_clear_weak_pointer (&dialog);
    }
}

static void
test_menus_open_while_the_window_is_off_the_screen (void)
{
  gui_load (put_file ("off.json", MAZE_M));
  gui_keys ("Right");
  gui_xdotool ("getactivewindow windowmove 1550 850");

  for (int i = 0; i < 2; i++)
    {
      gui_keys (i == 0 ? "Menu" : "F10");
      WAIT_UNTIL (gui_find_type (GTK_TYPE_POPOVER) != NULL);
      gui_keys ("Escape");
      WAIT_UNTIL (gui_find_type (GTK_TYPE_POPOVER) == NULL);
    }
}

static GSource *
find_tooltip_timer (void)
{
  return g_main_context_find_source_by_user_data (NULL, gdk_display_get_default ());
}

/* The timer would ask the lost surface for the pointer. */
static void
test_a_tooltip_does_not_outlive_its_surface (void)
{
  GtkWidget *other = gtk_window_new ();

  gtk_widget_realize (other);
  gui_point_at (gui_find ("Main Menu"), 5, 5);
  gui_point_at (gui_find ("Main Menu"), 7, 7);
  gtk_window_destroy (GTK_WINDOW (other));
  if (find_tooltip_timer () != NULL)
    g_assert_cmpint (g_source_get_ready_time (find_tooltip_timer ()), ==, -1);
  else
    g_test_skip ("The tooltip is shown already.");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  gui_add_test ("/gui/window/bad-input-names-its-place-and-changes-nothing",
                test_bad_input_names_its_place_and_changes_nothing);
  gui_add_test ("/gui/window/closing-asks-about-unsaved-work",
                test_closing_asks_about_unsaved_work);
  gui_add_test ("/gui/window/examples-and-recent-files", test_examples_and_recent_files);
  gui_add_test ("/gui/window/the-focus-outlives-a-change-of-recent-files",
                test_the_focus_outlives_a_change_of_recent_files);
  gui_add_test ("/gui/window/pan-zoom-and-fit", test_pan_zoom_and_fit);
  gui_add_test ("/gui/window/shortcuts-and-about", test_shortcuts_and_about);
  gui_add_test ("/gui/window/a-burst-of-notices", test_a_burst_of_notices);
  gui_add_test ("/gui/window/panels-fold-and-come-back", test_panels_fold_and_come_back);
  gui_add_test ("/gui/window/save-as-keeps-the-format-and-refuses-a-picture",
                test_save_as_keeps_the_format_and_refuses_a_picture);
  gui_add_test ("/gui/window/a-panel-opens-before-its-tab-has-a-size",
                test_a_panel_opens_before_its_tab_has_a_size);
  gui_add_test ("/gui/window/dialogs-end-with-a-number-half-typed",
                test_dialogs_end_with_a_number_half_typed);

  gui_add_test ("/gui/window/menus-open-while-the-window-is-off-the-screen",
                test_menus_open_while_the_window_is_off_the_screen);

  gui_add_test ("/gui/window/a-tooltip-does-not-outlive-its-surface",
                test_a_tooltip_does_not_outlive_its_surface);
  return gui_run ();
}
