#include "gui-driver.h"

static void
search (const char *text, const char *shown)
{
  gui_keys ("ctrl+k");
  gui_wait_for_dialog ("");
  gui_type (text);
  WAIT_UNTIL (gui_shows (shown));
  gui_keys ("Return");
  gui_wait_for_window ();
}

static void
test_search_runs_commands_and_picks_tiles (void)
{
  gui_load (put_file ("search.dqm", "sf  \n####\n"));
  search ("knight", "Tiles");
  gui_tap (AT (2, 0));
  search ("flip hor", "X");
  g_assert_cmpstr (rows_of (gui_map ()), ==, " kfs\n####");
}

static void
test_keys_can_be_changed_and_reset (void)
{
  gui_load (put_file ("keys.dqm", "sf  \n####\n"));
  gui_keys ("ctrl+question");
  gui_click ("Scatter");
  gui_wait_for_dialog ("No Key");
  gui_keys ("e");
  gui_wait_for_dialog ("Eraser");
  gui_click ("Set");
  WAIT_UNTIL (gui_shows ("Click a command"));
  gui_keys ("Escape");
  gui_wait_for_window ();
  gui_keys ("e");
  g_assert_true (mw_toolbox_get_tool (toolbox_of (gui_session ())) == &mw_tool_scatter);

  gui_keys ("ctrl+question");
  gui_click ("Reset All");
  gui_keys ("Escape");
  gui_wait_for_window ();
  gui_keys ("e");
  g_assert_true (mw_toolbox_get_tool (toolbox_of (gui_session ())) == &mw_tool_eraser);
}

static void
test_the_history_can_be_clicked (void)
{
  gui_load (put_file ("history.dqm", "sf  \n####\n"));
  gui_tap (AT (2, 0));
  gui_keys ("x");
  gui_click ("History");
  gui_click ("Brush: Solid Wall");
  g_assert_cmpstr (rows_of (gui_map ()), ==, "sf# \n####");
}

static void
test_the_style_can_be_dark (void)
{
  search ("dark", "Dark");
  g_assert_true (adw_style_manager_get_dark (adw_style_manager_get_default ()));
}

static void
test_the_window_can_be_narrow (void)
{
  int width;

  gui_load (put_file ("narrow.dqm", "sf  \n####\n"));
  gui_keys ("F9");
  gtk_widget_measure (GTK_WIDGET (gui_window ()), GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL,
                      NULL, NULL);
  g_assert_cmpint (width, <=, 600);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  gui_add_test ("/gui/finding/search-runs-commands-and-picks-tiles",
                test_search_runs_commands_and_picks_tiles);
  gui_add_test ("/gui/finding/keys-can-be-changed-and-reset", test_keys_can_be_changed_and_reset);
  gui_add_test ("/gui/finding/the-history-can-be-clicked", test_the_history_can_be_clicked);
  gui_add_test ("/gui/finding/the-style-can-be-dark", test_the_style_can_be_dark);
  gui_add_test ("/gui/finding/the-window-can-be-narrow", test_the_window_can_be_narrow);

  return gui_run ();
}
