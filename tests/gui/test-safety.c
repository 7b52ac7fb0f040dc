#include "gui-driver.h"
#include "mw-draft-folder.h"
#include "mw-exporting.h"
#include "mw-recovery.h"

#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>

#define ROOM "####\n#  #\n####\n"
#define OTHER_ROOM "####\n#ww#\n####\n"

static gboolean
is_modified (void)
{
  return mw_document_is_modified (mw_session_get_document (gui_session ()));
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

static void
test_unsaved_work_survives_a_kill (void)
{
  const char *path = put_file ("killed.dqm", ROOM);
  g_autoptr (GSubprocess) editor =
      g_subprocess_new (G_SUBPROCESS_FLAGS_NONE, NULL, g_getenv ("MW_EDITOR"), path, NULL);

  WAIT_UNTIL (gui_active_title_is ("killed.dqm"));
  gui_xdotool ("key Down Right t e Escape ctrl+shift+m");
  WAIT_UNTIL (gui_active_title_is ("New Maze"));
  gui_xdotool ("key Tab 2 Tab 1 Return");
  WAIT_UNTIL (gui_active_title_is ("Untitled Maze"));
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
  WAIT_UNTIL (gui_shows ("deleted"));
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
  WAIT_UNTIL (g_str_equal (rows_of (gui_map ()), "####\n#ww#\n####"));
  gui_keys ("ctrl+z");
  g_assert_cmpstr (rows_of (gui_map ()), ==, "####\n####\n####");
}

static void
test_a_failed_save_loses_nothing (void)
{
  g_autoptr (MwMap) level = mw_map_new (MW_KIND_LEVEL, 1024, 1024);
  const char *original = write_as (level, "dqm", NULL), *path = put_file ("big.dqm", original);
  struct rlimit before;

  gui_load (path);

  const Notified *notified = watch_notifier ();

  signal (SIGXFSZ, SIG_IGN);
  getrlimit (RLIMIT_FSIZE, &before);
  setrlimit (RLIMIT_FSIZE, &(struct rlimit){ 1000000, before.rlim_max });

  gui_keys ("Down Right Return ctrl+s");
  gui_wait_for_dialog ("File too large");
  gui_keys ("Escape");
  gui_wait_for_window ();
  WAIT_UNTIL (notified->notifications > 0);
  g_assert_true (is_modified ());
  g_assert_true (g_str_equal (get_file (path), original));

  setrlimit (RLIMIT_FSIZE, &before);

  gui_keys ("ctrl+shift+s");
  gui_choose_file (scratch_path ("elsewhere.dqm"));
  WAIT_UNTIL (g_str_equal (gui_title (), "elsewhere.dqm"));
}

static void
test_a_signal_leaves_a_draft (void)
{
  static const int signals[] = { SIGTERM, SIGHUP };
  g_autoptr (MwMap) level = mw_map_new (MW_KIND_LEVEL, 300, 300);
  const char *path = put_file ("ended.dqm", write_as (level, "dqm", NULL));

  for (guint i = 0; i < G_N_ELEMENTS (signals); i++)
    {
      g_autoptr (GSubprocess) editor =
          g_subprocess_new (G_SUBPROCESS_FLAGS_NONE, NULL, g_getenv ("MW_EDITOR"), path, NULL);

      WAIT_UNTIL (gui_active_title_is ("ended.dqm"));
      gui_xdotool ("key Down Right Return");
      WAIT_UNTIL (gui_active_title_is ("• ended.dqm"));
      g_subprocess_send_signal (editor, signals[i]);
      g_assert_true (g_subprocess_wait_check (editor, NULL, NULL));

      g_autoptr (MwRecovery) recovery = mw_recovery_load ();

      g_assert_cmpuint (recovery->drafts->len, ==, 1);
      g_assert_cmpint (mw_map_get (((MwDraft *) recovery->drafts->pdata[0])->map, MW_POINT (1, 1)),
                       ==, MW_TILE_WALL);
      mw_recovery_discard (recovery);
      mw_job_wait_for_files ();
    }
}

static void
drag_tab (const char *title, int down, gboolean comes_back)
{
  GtkWidget *bar = gui_find_type (ADW_TYPE_TAB_BAR);
  double x = gtk_widget_get_width (bar) * 0.75;

  gui_point_at (bar, x, 18);
  gui_xdotool ("mousedown 1");
  for (int y = 30; y <= down; y += 30)
    gui_point_at (bar, x + y / 6.0, 18 + y);
  if (comes_back)
    gui_point_at (bar, x, 18);
  gui_xdotool ("mouseup 1");
  g_assert_cmpstr (gui_title (), ==, title);
}

static void
test_a_dragged_tab_stays (void)
{
  gui_load (put_file ("one.dqm", ROOM));
  gui_load (put_file ("two.dqm", ROOM));
  gui_tap (AT (1, 1));
  drag_tab ("• two.dqm", 120, TRUE);
  drag_tab ("• two.dqm", 300, FALSE);

  gui_hover (AT (2, 1));
  gui_keys ("ctrl+z");
  g_assert_cmpstr (gui_title (), ==, "two.dqm");
  gui_tap (AT (2, 1));
  gui_keys ("ctrl+q");
  gui_wait_for_dialog ("“two.dqm” has changes");
}

static void
test_tabs_can_still_be_reordered (void)
{
  gui_load (put_file ("left.dqm", ROOM));
  gui_load (put_file ("right.dqm", ROOM));

  GtkWidget *bar = gui_find_type (ADW_TYPE_TAB_BAR);
  AdwTabView *view = adw_tab_bar_get_view (ADW_TAB_BAR (bar));

  gui_point_at (bar, gtk_widget_get_width (bar) * 0.75, 18);
  gui_xdotool ("mousedown 1");
  for (int tenth = 7; tenth > 0; tenth--)
    gui_point_at (bar, gtk_widget_get_width (bar) * tenth / 10.0, 20);
  gui_xdotool ("mouseup 1");
  WAIT_UNTIL (
      g_str_equal (adw_tab_page_get_title (adw_tab_view_get_nth_page (view, 0)), "right.dqm"));
}

static void
test_a_late_enter_finds_nothing_chosen (void)
{
  int presses = 0;

  gui_keys ("ctrl+g");
  gui_wait_for_dialog ("decisions");
  g_signal_connect_swapped (gtk_widget_get_ancestor (gui_find ("Open as Maze"), GTK_TYPE_BUTTON),
                            "clicked", G_CALLBACK (count_call), &presses);
  gui_fill ("Seed", "7");
  WAIT_UNTIL (gui_shows ("Seed 7 "));
  gui_keys ("Return x");
  WAIT_UNTIL (presses > 0);
  g_assert_true (gui_page () == NULL || gui_map ()->width == 30);
}

static void
test_a_dialog_acts_on_its_own_map (void)
{
  gui_load (put_file ("a.json", MAZE_M));

  MwSession *first = gui_session ();

  gui_keys ("ctrl+g");
  gui_wait_for_dialog ("decisions");

  MwSession *second = open_session (gui_workspace (), put_file ("b.json", MAZE_M));

  gui_click ("Replace This Map");
  gui_wait_for_window ();
  WAIT_UNTIL (mw_session_get_map (first)->width == 30);
  g_assert_false (mw_session_is_modified (second));
}

static void
test_an_export_spares_its_map (void)
{
  const char *path = put_file ("own.maze", MAZE_M);
  g_autoptr (MwOptions) options = mw_options_new (mw_format_png.options);

  gui_load (path);
  mw_export_to_file_async (GTK_WINDOW (gui_window ()), gui_workspace (), gui_session (),
                           &mw_format_png, options, NULL, NULL);
  gui_choose_file (path);
  gui_click ("Replace");
  gui_wait_for_dialog ("The file would be lost");
  g_assert_cmpstr (get_file (path), ==, MAZE_M);
}

static void
test_the_window_is_remembered (void)
{
  gui_load (put_file ("remembered.dqm", ROOM));
  gui_click ("Sidebar");
  gui_keys ("g");
  gui_resize (1100, 640);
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

static void
look_for_a_file (gpointer found)
{
  *(gboolean *) found = g_file_test (scratch_path ("."), G_FILE_TEST_IS_DIR);
}

static void
test_file_access_in_the_main_loop_is_caught (void)
{
  gboolean found = FALSE;

  g_test_expect_message (G_LOG_DOMAIN, G_LOG_LEVEL_CRITICAL, "g_file_test*main loop");
  g_idle_add_once (look_for_a_file, &found);
  WAIT_UNTIL (found);
  g_test_assert_expected_messages ();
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

  gui_add_test ("/gui/safety/the-window-is-remembered", test_the_window_is_remembered);
  gui_add_test ("/gui/safety/a-signal-leaves-a-draft", test_a_signal_leaves_a_draft);
  gui_add_test ("/gui/safety/a-dragged-tab-stays", test_a_dragged_tab_stays);
  gui_add_test ("/gui/safety/tabs-can-still-be-reordered", test_tabs_can_still_be_reordered);
  gui_add_test ("/gui/safety/a-late-enter-finds-nothing-chosen",
                test_a_late_enter_finds_nothing_chosen);
  gui_add_test ("/gui/safety/a-dialog-acts-on-its-own-map", test_a_dialog_acts_on_its_own_map);
  gui_add_test ("/gui/safety/an-export-spares-its-map", test_an_export_spares_its_map);

  gui_add_test ("/gui/safety/file-access-in-the-main-loop-is-caught",
                test_file_access_in_the_main_loop_is_caught);
  return gui_run ();
}
