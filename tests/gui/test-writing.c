/* Tests that the window asks before it replaces a file that the user has not named. */

#include "gui-driver.h"
#include "mw-exporting.h"
#include "mw-level-row.h"
#include "test-command.h"

#include <glib/gstdio.h>

static const char *
get (const char *name)
{
  return get_file (scratch_path (name));
}

/* The typed extension chooses the format. */
static void
export_to (const char *name)
{
  gui_keys ("ctrl+e");
  gui_click ("Export…");
  gui_choose_file (scratch_path (name));
}

static void
wait_for_export (const char *name)
{
  WAIT_UNTIL (gui_shows (keep (g_strdup_printf ("Exported “%s”", name))));
  gui_wait_for_window ();
}

static void
answer (const char *question, const char *button)
{
  gui_wait_for_dialog (question);
  gui_click (button);
  gui_wait_for_window ();
}

static void
test_export_again_asks_about_an_edited_file (void)
{
  gui_load (put_file ("again.json", MAZE_M));
  export_to ("out.json");
  wait_for_export ("out.json");

  const char *exported = get ("out.json");

  put_file ("out.json", "my edit");
  gui_keys ("ctrl+shift+e");
  answer ("“out.json” has been changed", "Cancel");
  g_assert_cmpstr (get ("out.json"), ==, "my edit");

  gui_keys ("ctrl+shift+e");
  answer ("“out.json” has been changed", "Replace");
  WAIT_UNTIL (g_str_equal (get ("out.json"), exported));
}

static void
count_export (GObject *session, GAsyncResult *result, gpointer count)
{
  g_assert_true (mw_flow_finish (result));
  count_call (count);
}

static void
test_export_again_does_not_ask_about_its_own_writes (void)
{
  int exports = 0;

  gui_load (put_file ("twice.json", MAZE_M));
  export_to ("twice.txt");
  wait_for_export ("twice.txt");
  gui_tap (MW_VECTOR (1, 0.5));

  /* The second export starts after the first has written, but before the session knows that. */
  mw_export_again_async (GTK_WINDOW (gui_window ()), gui_session (), count_export, &exports);
  while (strstr (get ("twice.txt"), "i # #") == NULL)
    g_thread_yield ();
  mw_export_again_async (GTK_WINDOW (gui_window ()), gui_session (), count_export, &exports);
  WAIT_UNTIL (exports == 2);
  gui_keys ("ctrl+z");
}

static void
test_export_again_after_save_as_asks_for_a_name (void)
{
  gui_load (put_file ("a.dqm", "sf \n###\n"));
  export_to ("a.png");
  wait_for_export ("a.png");
  shell ("cp a.png a.copy");

  gui_tap (AT (2, 0));
  gui_keys ("ctrl+shift+s");
  gui_choose_file (scratch_path ("b.dqm"));
  WAIT_UNTIL (g_str_equal (gui_title (), "b.dqm"));
  gui_keys ("ctrl+shift+e");
  WAIT_UNTIL (GTK_IS_FILE_CHOOSER (gui_front ()));
  g_assert_cmpstr (keep (gtk_file_chooser_get_current_name (GTK_FILE_CHOOSER (gui_front ()))), ==,
                   "b.png");
  gui_choose_file (scratch_path ("b.png"));
  wait_for_export ("b.png");
  g_assert_cmpint (shell ("cmp a.png a.copy").status, ==, 0);
}

static void
test_a_completed_name_was_not_named (void)
{
  gui_load (put_file ("completed.dqm", "sf \n###\n"));

  put_file ("picture.png", "mine");
  export_to ("picture");
  answer ("“picture.png” exists already", "Cancel");
  g_assert_cmpstr (get ("picture.png"), ==, "mine");
  export_to ("picture");
  answer ("“picture.png” exists already", "Replace");
  WAIT_UNTIL (g_str_has_prefix (get ("picture.png"), "\x89PNG"));

  put_file ("level.dqm", "mine");
  gui_keys ("ctrl+shift+s");
  gui_choose_file (scratch_path ("level"));
  answer ("“level.dqm” exists already", "Cancel");
  g_assert_cmpstr (get ("level.dqm"), ==, "mine");
  gui_keys ("ctrl+shift+s");
  gui_choose_file (scratch_path ("level"));
  answer ("“level.dqm” exists already", "Replace");
  WAIT_UNTIL (g_str_equal (gui_title (), "level.dqm"));
  g_assert_cmpstr (get ("level.dqm"), ==, "sf \n###\n");
}

static void
test_a_repainted_companion_is_kept (void)
{
  gui_load (put_file ("tiled/m.json", MAZE_M));
  put_file ("tiled/mazewright-maze-tiles.png", "my art");
  export_to ("tiled/m.tmj");
  wait_for_export ("m.tmj");
  g_assert_true (gui_shows ("“mazewright-maze-tiles.png” was kept"));
  g_assert_cmpstr (get ("tiled/mazewright-maze-tiles.png"), ==, "my art");
  assert_contains (get ("tiled/m.tmj"), "tilesets");
}

static void
test_an_export_asks_about_another_tab (void)
{
  gui_load (put_file ("other.json", MAZE_M));
  gui_load (put_file ("front.json", MAZE_M));
  g_assert_no_errno (symlink ("other.json", scratch_path ("linked.png")));
  export_to ("linked.png");
  gui_click ("Replace");
  answer ("“linked.png” is open in another tab", "Cancel");
  g_assert_cmpstr (get ("other.json"), ==, MAZE_M);
}

static void
test_an_export_to_the_own_file_points_to_save (void)
{
  gui_load (put_file ("own.json", MAZE_M));
  gui_tap (MW_VECTOR (1, 0.5));
  export_to ("own.json");
  gui_click ("Replace");
  answer ("use Save", "Close");
  g_assert_cmpstr (get ("own.json"), ==, MAZE_M);
  gui_keys ("ctrl+z");
}

static void
test_a_book_asks_before_it_replaces_a_file (void)
{
  gui_load (put_file ("added.json", MAZE_M));
  gui_keys ("ctrl+shift+p");
  WAIT_UNTIL (gui_shows ("1 maze on 2 pages"));
  put_file ("book.pdf", "mine");
  gui_click ("Export as PDF…");
  gui_choose_file (scratch_path ("book"));
  gui_wait_for_dialog ("“book.pdf” exists already");
  g_assert_cmpstr (get ("book.pdf"), ==, "mine");
  gui_click ("Replace");
  wait_for_export ("book.pdf");
  g_assert_true (g_str_has_prefix (get ("book.pdf"), "%PDF"));
}

static void
test_the_sidebar_does_not_take_the_games_level (void)
{
  const char *folder = make_stand_in_game ("late");
  g_autoptr (GSettings) settings = gui_settings ();

  g_assert_no_errno (g_unlink (scratch_path ("late/maps/_quickload.dqm")));
  g_settings_set_string (settings, "game-folder", folder);
  g_settings_set_string (
      settings, "game-command",
      "sh -c '(until [ -e go ]; do sleep 0.02; done; ./game) >/dev/null 2>&1 &'");
  gui_load (put_file ("late/maps/tried.dqm", "sf\n##\n"));
  gui_keys ("F9");
  WAIT_UNTIL (gui_find_type (MW_TYPE_LEVEL_ROW) != NULL);
  gui_keys ("F6");
  WAIT_UNTIL (gui_shows ("_quickload"));

  put_file ("late/go", "");
  WAIT_UNTIL (g_file_test (scratch_path ("late/seen"), G_FILE_TEST_EXISTS));
  g_assert_true (g_str_has_suffix (get ("late/seen"), "\nsf\n##\n"));
  WAIT_UNTIL (g_str_equal (list_folder (scratch_path ("late/maps")), "tried.dqm"));
}

static const char *
list_scratch_files (void)
{
  return list_folder (
      keep (g_build_filename (g_get_user_cache_dir (), "mazewright", "scratch", NULL)));
}

/* A stand-in for the PDF viewer notes each file that it is given. */
static void
install_viewer (void)
{
  const char *script = put_file ("viewer", "echo \"$1\" >>\"$(dirname \"$0\")/viewed\"\n");
  g_autoptr (GAppInfo) viewer = g_app_info_create_from_commandline (
      keep (g_strconcat ("sh ", script, NULL)), "Viewer", G_APP_INFO_CREATE_NONE, NULL);

  put_file ("viewed", "");
  g_assert_true (g_app_info_set_as_default_for_type (viewer, "application/pdf", NULL));
}

static const char *
preview (const char *level)
{
  gsize known = strlen (get ("viewed"));

  gui_load (level);
  gui_keys ("ctrl+p");
  gui_click ("Preview");
  WAIT_UNTIL (strlen (get ("viewed")) > known);
  gui_wait_for_window ();
  return keep (g_strchomp (g_strdup (get ("viewed") + known)));
}

static void
test_each_print_has_its_own_file (void)
{
  gui_load (put_file ("printed.dqm", "sf\n##\n"));
  gui_keys ("ctrl+p");
  gui_print_to (scratch_path ("printed.pdf"));
  WAIT_UNTIL (gui_pdf_is_complete (scratch_path ("printed.pdf")));
  WAIT_UNTIL (g_str_equal (list_scratch_files (), ""));

  install_viewer ();

  const char *first = preview (put_file ("first.dqm", "sf\n##\n"));
  const char *second = preview (put_file ("second.dqm", "sf \n###\n"));

  g_assert_cmpstr (first, !=, second);
  g_assert_true (g_str_has_prefix (get_file (first), "%PDF"));
  g_assert_true (g_str_has_prefix (get_file (second), "%PDF"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  gui_add_test ("/gui/writing/export-again-asks-about-an-edited-file",
                test_export_again_asks_about_an_edited_file);
  gui_add_test ("/gui/writing/export-again-does-not-ask-about-its-own-writes",
                test_export_again_does_not_ask_about_its_own_writes);
  gui_add_test ("/gui/writing/export-again-after-save-as-asks-for-a-name",
                test_export_again_after_save_as_asks_for_a_name);
  gui_add_test ("/gui/writing/a-completed-name-was-not-named", test_a_completed_name_was_not_named);
  gui_add_test ("/gui/writing/a-repainted-companion-is-kept", test_a_repainted_companion_is_kept);
  gui_add_test ("/gui/writing/an-export-asks-about-another-tab",
                test_an_export_asks_about_another_tab);
  gui_add_test ("/gui/writing/a-book-asks-before-it-replaces-a-file",
                test_a_book_asks_before_it_replaces_a_file);
  gui_add_test ("/gui/writing/each-print-has-its-own-file", test_each_print_has_its_own_file);
  gui_add_test ("/gui/writing/the-sidebar-does-not-take-the-games-level",
                test_the_sidebar_does_not_take_the_games_level);
  gui_add_test ("/gui/writing/an-export-to-the-own-file-points-to-save",
                test_an_export_to_the_own_file_points_to_save);

  return gui_run ();
}
