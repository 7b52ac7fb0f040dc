#include "gui-driver.h"
#include "mw-file-changes.h"
#include "mw-level.h"

#include <glib/gstdio.h>

/* Each test has a folder of its own. */
static const char *
place (const char *path)
{
  return keep (g_strconcat (g_test_get_path () + 1, "/maps/", path, NULL));
}

static const char *
level_text (const char *next)
{
  return keep (g_strdup_printf ("{\n  nextMapName:  \"%s\"\n}\nsf  \n####\n", next));
}

static gboolean
leads_to (const char *path, const char *next)
{
  g_autofree char *text = NULL;

  return g_file_get_contents (scratch_path (place (path)), &text, NULL, NULL)
         && g_str_equal (text, level_text (next));
}

static gboolean
is_ready (void)
{
  return g_action_group_get_action_enabled (G_ACTION_GROUP (gui_window ()), "add-level");
}

static void
open_three (void)
{
  put_file (place ("two.dqm"), level_text ("three.dqm"));
  put_file (place ("three.dqm"), level_text (""));
  gui_load (put_file (place ("one.dqm"), level_text ("two.dqm")));
  gui_keys ("F9");
  WAIT_UNTIL (gui_find ("three") != NULL && is_ready ());
}

static void
open_level (const char *name)
{
  gui_click (name);
  WAIT_UNTIL (g_str_has_prefix (gui_title (), name) && is_ready ());
}

static void
answer (const char *keys, const char *question, const char *text)
{
  WAIT_UNTIL (is_ready ());
  gui_keys (keys);
  gui_wait_for_dialog (question);
  gui_type (text);
  gui_keys ("Return");
}

static void
test_the_folder_is_followed (void)
{
  put_file (place ("deep/two.dqm"), level_text ("<b>.dqm"));
  put_file (place ("_hidden.dqm"), "s  \n#  \n");
  put_file (place ("_quickload.dqm"), "sf\n##\n");
  gui_load (put_file (place ("one.dqm"), level_text ("deep/two.dqm")));

  gui_click ("Open the Next Map");
  WAIT_UNTIL (g_str_equal (gui_title (), "two.dqm") && gui_shows ("1 Problem"));
  gui_keys ("F9");
  WAIT_UNTIL (gui_shows ("Missing: <b>.dqm") && gui_shows ("Hidden from the menu")
              && gui_shows ("The game starts here") && gui_shows ("✓ On foot") && gui_shows ("✗ "));

  put_file (place ("<b>.dqm"), level_text (""));
  WAIT_UNTIL (gui_find ("<b>") != NULL && !gui_shows ("Missing"));
  WAIT_UNTIL (mw_analysis_get_result (mw_session_get_analysis (gui_session ()))->problems->len
              == 0);
}

static void
test_renaming_mends_links_and_tabs (void)
{
  open_three ();
  gui_tap (AT (3, 0));
  WAIT_UNTIL (gui_find ("• one") != NULL);

  MwSession *unsaved = gui_session ();

  open_level ("two");
  answer ("F2", "Rename the Level", "middle");
  WAIT_UNTIL (g_str_equal (gui_title (), "middle.dqm"));
  g_assert_true (leads_to ("one.dqm", "middle.dqm") && leads_to ("middle.dqm", "three.dqm"));
  g_assert_true (mw_session_is_modified (unsaved));

  g_assert_null (save_session (unsaved, NULL, 0));
  g_assert_cmpstr (get_file (scratch_path (place ("one.dqm"))), ==,
                   "{\n  nextMapName:  \"middle.dqm\"\n}\nsf #\n####\n");
}

static void
test_one_drag_reorders (void)
{
  open_three ();
  gui_point_at (gui_find ("three"), 5, 5);
  gui_xdotool ("mousedown 1");
  gui_point_at (gui_find ("two"), 5, 5);
  gui_point_at (gui_find ("one"), 5, -4);
  gui_xdotool ("mouseup 1");
  WAIT_UNTIL (leads_to ("three.dqm", "one.dqm") && leads_to ("two.dqm", "") && is_ready ());
  g_assert_true (leads_to ("one.dqm", "two.dqm"));

  gui_keys ("ctrl+z");
  WAIT_UNTIL (leads_to ("three.dqm", "") && leads_to ("two.dqm", "three.dqm"));
}

static void
test_a_failure_half_way_changes_nothing (void)
{
  open_three ();
  put_file (place ("taken"), "");
  open_level ("two");
  answer ("ctrl+k", "", "move to a folder");
  gui_wait_for_dialog ("Leave it empty");
  gui_type ("taken");
  gui_keys ("Return");
  gui_wait_for_dialog ("Could Not Change the Campaign");
  gui_click ("Close");
  gui_wait_for_window ();
  g_assert_cmpstr (list_folder (scratch_path (place (""))), ==, "one.dqm taken three.dqm two.dqm");
  g_assert_true (leads_to ("one.dqm", "two.dqm") && leads_to ("two.dqm", "three.dqm"));
  g_assert_cmpstr (gui_title (), ==, "two.dqm");
}

static void
test_adding_and_hiding (void)
{
  open_three ();
  answer ("ctrl+shift+n", "New Level", "between");
  WAIT_UNTIL (g_str_equal (gui_title (), "between.dqm") && is_ready ());
  g_assert_true (leads_to ("one.dqm", "between.dqm"));
  assert_contains (get_file (scratch_path (place ("between.dqm"))), "\"two.dqm\"");

  answer ("ctrl+k", "", "hide from");
  WAIT_UNTIL (g_str_equal (gui_title (), "_between.dqm") && leads_to ("one.dqm", "_between.dqm"));
}

static void
test_a_restart_restores_the_workspace (void)
{
  open_three ();
  open_level ("three");
  open_level ("two");
  gui_hover (AT (1, 0));
  gui_keys ("minus 2");

  MwViewport view = *mw_canvas_get_view (mw_page_get_canvas (gui_page ()));
  MwFloor floor = mw_toolbox_get_floors (toolbox_of (gui_session ())).active;

  gui_stop ();
  g_unlink (scratch_path (place ("three.dqm")));
  gui_restart ();
  WAIT_UNTIL (g_str_equal (gui_title (), "two.dqm") && gui_shows ("“three.dqm”")
              && gui_find ("one") != NULL);
  g_assert_true (gui_front () == GTK_WINDOW (gui_window ()));
  g_assert_nonnull (gui_find ("one.dqm"));
  g_assert_cmpint (floor, ==, MW_FLOOR_TWO);
  g_assert_cmpint (mw_toolbox_get_floors (toolbox_of (gui_session ())).active, ==, floor);
  g_assert_cmpfloat (mw_canvas_get_view (mw_page_get_canvas (gui_page ()))->cell, ==, view.cell);
}

static void
test_undo_works_whichever_widget_has_the_focus (void)
{
  open_three ();
  gui_tap (AT (3, 0));
  WAIT_UNTIL (gui_find ("• one") != NULL);
  gtk_widget_child_focus (gui_find_type (GTK_TYPE_LIST_VIEW), GTK_DIR_TAB_FORWARD);
  gui_keys ("ctrl+z");
  g_assert_false (mw_session_is_modified (gui_session ()));

  /* This stands for any text field that has a history of its own. */
  GtkWidget *entry = gtk_entry_new ();

  gtk_box_append (GTK_BOX (gui_find_type (g_type_from_name ("MwCampaignSidebar"))), entry);
  gtk_widget_grab_focus (entry);
  gui_keys ("ctrl+shift+z");
  g_assert_true (mw_session_is_modified (gui_session ()));

  gui_type ("12");
  g_assert_cmpstr (gtk_editable_get_text (GTK_EDITABLE (entry)), ==, "12");
  gui_keys ("ctrl+z");
  g_assert_cmpstr (gtk_editable_get_text (GTK_EDITABLE (entry)), ==, "");
  g_assert_true (mw_session_is_modified (gui_session ()));
}

static void
test_undo_first_takes_back_a_refused_text (void)
{
  open_three ();
  gui_tap (AT (3, 0));
  gui_fill ("Next Map", "\"");
  WAIT_UNTIL (gui_shows ("double quote"));
  gui_keys ("ctrl+z");
  g_assert_false (gui_shows ("double quote"));
  g_assert_cmpint (mw_map_get (gui_map (), MW_POINT (3, 0)), ==, MW_TILE_WALL);
}

static void
test_a_reorder_by_key_is_undone_whole (void)
{
  open_three ();
  open_level ("one");
  gui_keys ("ctrl+alt+Next");
  WAIT_UNTIL (leads_to ("two.dqm", "one.dqm") && leads_to ("one.dqm", "three.dqm") && is_ready ());
  gui_keys ("ctrl+z");
  WAIT_UNTIL (leads_to ("one.dqm", "two.dqm") && leads_to ("two.dqm", "three.dqm") && is_ready ());
  g_assert_cmpstr (gui_title (), ==, "one.dqm");
  gui_keys ("ctrl+shift+z");
  WAIT_UNTIL (leads_to ("two.dqm", "one.dqm") && leads_to ("one.dqm", "three.dqm") && is_ready ());
}

static void
test_a_trashed_tab_comes_back_in_its_place (void)
{
  open_three ();

  MwSession *one = gui_session ();

  gui_tap (AT (3, 0));
  open_level ("two");

  MwSession *two = gui_session ();

  open_level ("three");
  open_level ("two");
  gtk_widget_activate_action (GTK_WIDGET (gui_window ()), "win.trash-level", NULL);
  WAIT_UNTIL (gui_shows ("is in the trash") && gui_find ("two.dqm") == NULL);
  gui_keys ("ctrl+z");
  WAIT_UNTIL (g_str_equal (gui_title (), "two.dqm") && leads_to ("one.dqm", "two.dqm"));
  g_assert_true (gui_session () == two && mw_session_is_modified (one));
  g_assert_cmpint (mw_session_get_view (two).position, ==, 1);
}

static void
test_a_name_that_windows_confuses_gets_a_warning (void)
{
  open_three ();
  gui_keys ("F2");
  gui_wait_for_dialog ("Rename the Level");
  gui_type ("ONE");
  g_assert_false (gui_shows ("On Windows"));
  gui_keys ("ctrl+a");
  gui_type ("Two");
  WAIT_UNTIL (gui_shows ("same file as “two.dqm”"));
  gui_keys ("Escape");
  gui_wait_for_window ();
}

static void
test_a_loop_is_marked_and_can_be_ended (void)
{
  open_three ();
  put_file (place ("three.dqm"), level_text ("one.dqm"));
  WAIT_UNTIL (gui_shows ("Loops back to one.dqm"));
  open_level ("three");
  WAIT_UNTIL (gui_find ("End Here") != NULL);
  gui_click ("End Here");
  WAIT_UNTIL (!gui_shows ("Loops back") && gui_find ("End Here") == NULL);
}

/* The journal is what a process leaves that was killed after the first of two changes. */
static void
test_the_start_reports_a_rollback (void)
{
  const char *one = put_file (place ("one.dqm"), level_text ("renamed.dqm"));
  g_autoptr (GFile) file = g_file_new_for_path (one), folder = g_file_get_parent (file);
  g_autoptr (GBytes) old_text = g_bytes_new (level_text (""), strlen (level_text ("")));
  g_autoptr (MwFileState) before = mw_file_state_new_regular (old_text),
                          after = mw_file_state_read (file, NULL);
  g_autoptr (MwFileChanges) changes = mw_file_changes_new ();

  mw_file_changes_replace (changes, file, before, after);

  g_autoptr (GVariant) journal = g_variant_ref_sink (
      g_variant_new ("(s@" MW_FILE_CHANGES_TYPE ")", keep (g_file_get_uri (folder)),
                     mw_file_changes_serialize (changes)));
  const char *journals =
      keep (g_build_filename (g_get_user_state_dir (), "mazewright/changes", NULL));

  g_mkdir_with_parents (journals, 0700);
  g_assert_true (g_file_set_contents (keep (g_build_filename (journals, "left.journal-1", NULL)),
                                      g_variant_get_data (journal),
                                      (gssize) g_variant_get_size (journal), NULL));
  gui_restart ();
  WAIT_UNTIL (gui_shows ("“maps” was interrupted, and has been rolled back"));
  g_assert_true (leads_to ("one.dqm", ""));
}

static void
test_a_trashed_level_comes_back (void)
{
  open_three ();
  gui_point_at (gui_find ("two"), 5, 5);
  gui_xdotool ("click 3");
  WAIT_UNTIL (gui_find ("Move to the Trash") != NULL);
  gui_keys ("Escape");
  gui_keys ("Delete");
  WAIT_UNTIL (leads_to ("one.dqm", "three.dqm") && gui_find ("two") == NULL && is_ready ());
  g_assert_false (g_file_test (scratch_path (place ("two.dqm")), G_FILE_TEST_EXISTS));

  gui_keys ("ctrl+z");
  WAIT_UNTIL (leads_to ("one.dqm", "two.dqm") && leads_to ("two.dqm", "three.dqm"));
}

static void
test_exporting_for_players (void)
{
  const char *first = "{\n\tnextMapName: \"two.dqm\"\n}\n\n#####\n#s f#\n#####\n";

  put_file ("players/other.txt", "This file must stay.");
  put_file ("maps/two.dqm", "#####\n#s f#\n#####\n");
  gui_load (put_file ("maps/one.dqm", first));
  gui_keys ("F9");
  WAIT_UNTIL (
      g_action_group_get_action_enabled (G_ACTION_GROUP (gui_window ()), "export-campaign"));
  gtk_widget_activate_action (GTK_WIDGET (gui_window ()), "win.export-campaign", NULL);
  gui_wait_for_dialog ("Keep the links anyway");
  gui_click ("Export…");
  gui_choose_file (scratch_path ("players/"));
  gui_wait_for_dialog ("02-two.dqm");
  gui_click ("Close");

  g_assert_cmpstr (list_folder (scratch_path ("players/Campaign 1")), ==, "01-one.dqm 02-two.dqm");
  g_assert_cmpstr (get_file (scratch_path ("maps/one.dqm")), ==, first);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  gui_add_test ("/gui/campaign/the-folder-is-followed", test_the_folder_is_followed);
  gui_add_test ("/gui/campaign/renaming-mends-links-and-tabs", test_renaming_mends_links_and_tabs);
  gui_add_test ("/gui/campaign/one-drag-reorders", test_one_drag_reorders);
  gui_add_test ("/gui/campaign/a-failure-half-way-changes-nothing",
                test_a_failure_half_way_changes_nothing);
  gui_add_test ("/gui/campaign/adding-and-hiding", test_adding_and_hiding);
  gui_add_test ("/gui/campaign/a-restart-restores-the-workspace",
                test_a_restart_restores_the_workspace);
  gui_add_test ("/gui/campaign/undo-works-whichever-widget-has-the-focus",
                test_undo_works_whichever_widget_has_the_focus);
  gui_add_test ("/gui/campaign/undo-first-takes-back-a-refused-text",
                test_undo_first_takes_back_a_refused_text);
  gui_add_test ("/gui/campaign/a-reorder-by-key-is-undone-whole",
                test_a_reorder_by_key_is_undone_whole);
  gui_add_test ("/gui/campaign/a-trashed-tab-comes-back-in-its-place",
                test_a_trashed_tab_comes_back_in_its_place);
  gui_add_test ("/gui/campaign/a-name-that-windows-confuses-gets-a-warning",
                test_a_name_that_windows_confuses_gets_a_warning);
  gui_add_test ("/gui/campaign/a-loop-is-marked-and-can-be-ended",
                test_a_loop_is_marked_and_can_be_ended);
  gui_add_test ("/gui/campaign/the-start-reports-a-rollback", test_the_start_reports_a_rollback);
  gui_add_test ("/gui/campaign/a-trashed-level-comes-back", test_a_trashed_level_comes_back);
  gui_add_test ("/gui/campaign/exporting-for-players", test_exporting_for_players);

  return gui_run ();
}
