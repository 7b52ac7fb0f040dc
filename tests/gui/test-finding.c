#include "gui-driver.h"
#include "mw-keys.h"
#include "mw-synonyms.h"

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

static void
test_search_knows_other_words (void)
{
  static const char *const queries[][2] = {
    { "book", "New Book" },      { "convert", "Convert to Level" }, { "hélp", "Help" },
    { "worksheet", "New Book" }, { "eyedropper", "Picker" },        { "second floor", "Floor 2" },
  };

  gui_load (put_file ("words.json", MAZE_M));
  gui_keys ("ctrl+k");
  gui_wait_for_dialog ("Brush");
  for (guint i = 0; i < G_N_ELEMENTS (queries); i++)
    {
      gtk_editable_set_text (GTK_EDITABLE (gui_find_type (GTK_TYPE_SEARCH_ENTRY)), queries[i][0]);
      WAIT_UNTIL (gui_find (queries[i][1]) != NULL);
    }

  /* A maze has no floors, so Enter does nothing. */
  gui_keys ("Return");
  g_assert_true (gui_shows ("Not available now"));
  gui_keys ("Escape");
}

static void
test_every_synonym_names_something (void)
{
  for (const MwSynonyms *row = mw_synonyms; row->action != NULL; row++)
    {
      g_auto (GStrv) parts = g_strsplit (row->action, "::", 2);
      gboolean exists = mw_commands_find (parts[0], parts[1]) != NULL;

      for (MwKind kind = 0; kind < MW_N_KINDS && g_str_equal (parts[0], "win.ink"); kind++)
        exists |= mw_kind_tools_find_ink (mw_kind_tools_get (kind), parts[1]) != NULL;
      g_assert_cmpstr (exists ? row->action : NULL, ==, row->action);
    }
}

/* Returns the name of the file that the stand-in for the browser was last given. */
static const char *
get_browsed (void)
{
  const char *path =
      keep (g_file_read_link (keep (g_build_filename (g_get_home_dir (), "browsed", NULL)), NULL));

  return path != NULL && g_file_test (path, G_FILE_TEST_EXISTS) ? keep (g_path_get_basename (path))
                                                                : "";
}

static void
assert_help_opens (const char *page)
{
  gui_keys ("F1");
  WAIT_UNTIL (g_str_equal (get_browsed (), page));
}

static void
test_help_opens_the_page_for_what_is_in_use (void)
{
  assert_help_opens ("index.html");
  gui_load (put_file ("help.json", MAZE_M));
  assert_help_opens ("mazes.html");
  gui_load (put_file ("help.dqm", "#sf#\n"));
  assert_help_opens ("levels.html");
  gui_keys ("F9");
  assert_help_opens ("campaigns.html");
  gui_keys ("h");
  assert_help_opens ("editing.html");
  gui_keys ("F4");
  assert_help_opens ("3d.html");
  gui_click ("Play");
  assert_help_opens ("playtest.html");
  gui_keys ("r");
  assert_help_opens ("arranging.html");
  gui_keys ("shift+s");
  assert_help_opens ("stamps.html");
  gui_keys ("ctrl+e");
  gui_wait_for_dialog ("Picture");
  assert_help_opens ("exporting.html");
  gui_keys ("Escape");
}

static void
test_a_stored_key_wins_over_a_new_default (void)
{
  g_autoptr (GSettings) settings = gui_settings ();

  g_settings_set_value (
      settings, "keys",
      g_variant_new_parsed ("{'win.show-grid': 'F1', 'win.tool::line': 'KP_Delete'}"));
  gui_load (put_file ("stored.dqm", "#sf#\n"));
  gui_keys ("F1 ctrl+a KP_Delete");
  g_assert_false (g_settings_get_boolean (settings, "show-grid"));
  g_assert_true (mw_toolbox_get_tool (toolbox_of (gui_session ())) == &mw_tool_line);
  g_assert_cmpstr (rows_of (gui_map ()), ==, "#sf#");
  g_assert_null (mw_keys_dup_label (settings, mw_commands_find ("win.help", NULL)));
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
  gui_add_test ("/gui/finding/search-knows-other-words", test_search_knows_other_words);
  gui_add_test ("/gui/finding/every-synonym-names-something", test_every_synonym_names_something);
  gui_add_test ("/gui/finding/help-opens-the-page-for-what-is-in-use",
                test_help_opens_the_page_for_what_is_in_use);
  gui_add_test ("/gui/finding/a-stored-key-wins-over-a-new-default",
                test_a_stored_key_wins_over_a_new_default);

  return gui_run ();
}
