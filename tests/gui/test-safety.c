#include "gui-driver.h"
#include "mw-draft-folder.h"

#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>

#define ROOM "####\n#  #\n####\n"
#define OTHER_ROOM "####\n#ww#\n####\n"

static gboolean
is_modified (void)
{
  return mw_document_is_modified (mw_page_get_document (gui_page ()));
}

static int
count_drafts (void)
{
  g_autoptr (GDir) dir = g_dir_open (
      keep (g_build_filename (g_get_user_state_dir (), "mazewright", "drafts", NULL)), 0, NULL);
  const char *name;
  int count = 0;

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    count += g_str_has_suffix (name, ".draft");

  return count;
}

static gboolean
active_window_is (const char *title)
{
  char *name = NULL, *complaint = NULL;

  g_spawn_command_line_sync ("xdotool getactivewindow getwindowname", &name, &complaint, NULL,
                             NULL);
  g_free (complaint);
  return g_str_equal (keep (g_strchomp (name)), title);
}

static void
test_unsaved_work_survives_a_kill (void)
{
  const char *path = put_file ("killed.dqm", ROOM);
  g_autoptr (GSubprocess) editor =
      g_subprocess_new (G_SUBPROCESS_FLAGS_NONE, NULL, g_getenv ("MW_EDITOR"), path, NULL);

  WAIT_UNTIL (active_window_is ("killed.dqm"));
  gui_xdotool ("key Down Right t e Escape ctrl+shift+m");
  WAIT_UNTIL (!active_window_is ("killed.dqm") && !active_window_is ("• killed.dqm"));
  gui_xdotool ("key 2 Tab 1 Return");
  WAIT_UNTIL (active_window_is ("Untitled Maze"));
  gui_xdotool ("key shift+Right");
  WAIT_UNTIL (count_drafts () == 2);

  g_autoptr (GPtrArray) while_alive = mw_draft_folder_list_orphans ();

  g_assert_cmpuint (while_alive->len, ==, 0);
  g_subprocess_force_exit (editor);
  g_subprocess_wait (editor, NULL, NULL);
  g_assert_cmpstr (get_file (path), ==, ROOM);

  gui_restart ();
  gui_wait_for_dialog ("killed.dqm\nUntitled Maze");
  gui_click ("Restore");
  gui_wait_for_window ();
  g_assert_cmpstr (write_as (gui_map (), "text", NULL), ==, "#####\n# # #\n#####\n");

  gui_keys ("ctrl+w");
  gui_click ("Discard");
  gui_wait_for_window ();
  gui_save ();
  g_assert_cmpstr (get_file (path), ==, "####\n#e #\n####\n");
  WAIT_UNTIL (count_drafts () == 0);
}

static void
test_a_clean_document_follows_its_file (void)
{
  const char *path = put_file ("clean.dqm", ROOM);

  gui_load (path);
  gui_tap (AT (1, 1));
  gui_save ();

  put_file ("clean.dqm", OTHER_ROOM);
  WAIT_UNTIL (g_str_equal (rows_of (gui_map ()), "####\n#ww#\n####"));
  g_assert_false (is_modified ());
  gui_wait_for_window ();

  g_unlink (path);
  WAIT_UNTIL (is_modified ());
  g_assert_true (gui_shows ("deleted"));
  gui_save ();
  g_assert_cmpstr (get_file (path), ==, OTHER_ROOM);
}

static void
test_an_edited_document_asks (void)
{
  const char *path = put_file ("edited.dqm", ROOM);

  gui_load (path);
  gui_tap (AT (1, 1));
  put_file ("edited.dqm", OTHER_ROOM);
  gui_click ("Keep My Changes");
  gui_wait_for_window ();

  gui_keys ("ctrl+s");
  gui_wait_for_dialog ("Overwrite the Other Changes?");
  g_assert_cmpstr (get_file (path), ==, OTHER_ROOM);
  gui_click ("Overwrite");
  WAIT_UNTIL (!is_modified ());
  g_assert_cmpstr (get_file (path), ==, "####\n## #\n####\n");
  gui_wait_for_window ();

  gui_tap (AT (2, 1));
  put_file ("edited.dqm", OTHER_ROOM);
  gui_click ("Reload");
  gui_wait_for_window ();
  g_assert_cmpstr (rows_of (gui_map ()), ==, "####\n#ww#\n####");
  gui_keys ("ctrl+z");
  g_assert_cmpstr (rows_of (gui_map ()), ==, "####\n####\n####");
}

static void
test_a_failed_save_loses_nothing (void)
{
  g_autoptr (MwMap) level = mw_map_new (MW_KIND_LEVEL, 1024, 1024);
  const char *original = write_as (level, "dqm", NULL), *path = put_file ("big.dqm", original);
  struct rlimit before;
  int notices = 0;

  gui_load (path);
  g_signal_connect_swapped (mw_page_get_draft_keeper (gui_page ()), "notice",
                            G_CALLBACK (count_call), &notices);

  signal (SIGXFSZ, SIG_IGN);
  getrlimit (RLIMIT_FSIZE, &before);
  setrlimit (RLIMIT_FSIZE, &(struct rlimit){ 1000000, before.rlim_max });

  gui_keys ("Down Right Return ctrl+s");
  gui_wait_for_dialog ("File too large");
  gui_keys ("Escape");
  gui_wait_for_window ();
  WAIT_UNTIL (notices > 0);
  g_assert_true (is_modified ());
  g_assert_true (g_str_equal (get_file (path), original));

  /* Long enough for the next draft to fail too. */
  gui_keys ("Right Return");
  for (gint64 start = g_get_monotonic_time ();
       g_get_monotonic_time () - start < 2 * G_TIME_SPAN_SECOND;)
    keep_waiting (start, "nothing", G_STRLOC);
  g_assert_cmpint (notices, ==, 1);
  setrlimit (RLIMIT_FSIZE, &before);

  gui_keys ("ctrl+shift+s");
  gui_choose_file (scratch_path ("elsewhere.dqm"));
  WAIT_UNTIL (g_str_equal (gui_title (), "elsewhere.dqm"));
  g_signal_handlers_disconnect_by_data (mw_page_get_draft_keeper (gui_page ()), &notices);
}

static void
test_an_edit_during_a_save_stays_unsaved (void)
{
  const char *path = put_file ("during.dqm", ROOM);

  gui_load (path);
  gui_tap (AT (1, 1));
  g_action_group_activate_action (G_ACTION_GROUP (gui_window ()), "save", NULL);
  drag (mw_page_get_workbench (gui_page ()), AT (2, 1), AT (2, 1), 0);
  WAIT_UNTIL (!mw_page_is_saving (gui_page ()));

  g_assert_cmpstr (get_file (path), ==, "####\n## #\n####\n");
  g_assert_true (is_modified ());
}

static void
test_the_window_is_remembered (void)
{
  gui_load (put_file ("remembered.dqm", ROOM));
  gui_click ("Palette");
  gui_keys ("g");
  gui_xdotool ("getactivewindow windowsize 1100 640");
  WAIT_UNTIL (gtk_widget_get_width (GTK_WIDGET (gui_window ())) <= 1100);

  int width = gtk_widget_get_width (GTK_WIDGET (gui_window ()));
  gboolean grid;

  gui_restart ();
  gui_load (scratch_path ("remembered.dqm"));
  g_object_get (mw_page_get_canvas (gui_page ()), "grid", &grid, NULL);

  g_assert_cmpint (gtk_widget_get_width (GTK_WIDGET (gui_window ())), ==, width);
  g_assert_null (gui_find ("Terrain"));
  g_assert_false (grid);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  gui_add_test ("/gui/safety/unsaved-work-survives-a-kill", test_unsaved_work_survives_a_kill);
  gui_add_test ("/gui/safety/a-clean-document-follows-its-file",
                test_a_clean_document_follows_its_file);
  gui_add_test ("/gui/safety/an-edited-document-asks", test_an_edited_document_asks);
  gui_add_test ("/gui/safety/a-failed-save-loses-nothing", test_a_failed_save_loses_nothing);
  gui_add_test ("/gui/safety/an-edit-during-a-save-stays-unsaved",
                test_an_edit_during_a_save_stays_unsaved);
  gui_add_test ("/gui/safety/the-window-is-remembered", test_the_window_is_remembered);

  return gui_run ();
}
