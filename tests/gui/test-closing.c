/* Tests the one question about unsaved tabs, and that nothing is lost before all of it succeeds. */

#include "gui-driver.h"

#include <glib/gstdio.h>

#define ROOM "####\n#  #\n####\n"
#define EDITED_ROOM "####\n## #\n####\n"

static guint
count_tabs (void)
{
  return mw_workspace_get_sessions (gui_workspace ())->len;
}

static int
count_drafts (void)
{
  const char *folder = keep (g_build_filename (g_get_user_state_dir (), "mazewright/drafts", NULL));
  g_auto (GStrv) pieces =
      g_strsplit (keep (g_strconcat (" ", list_folder (folder), NULL)), ".draft", -1);

  return (int) g_strv_length (pieces) - 1;
}

static MwSession *
open_and_edit (const char *name)
{
  MwSession *session = open_session (gui_workspace (), put_file (name, ROOM));

  drag (session, AT (1, 1), AT (1, 1), 0);
  return session;
}

static void
quit_and_wait_for (const char *text)
{
  gui_keys ("ctrl+q");
  gui_wait_for_dialog (text);
}

static void
wait_until_quit (void)
{
  WAIT_UNTIL (gui_window () == NULL);
  mw_job_wait_for_files ();
  g_assert_cmpint (count_drafts (), ==, 0);
}

static void
discard_all (void)
{
  quit_and_wait_for ("Save Changes?");
  gui_click ("Discard");
  wait_until_quit ();
}

static void
test_cancel_keeps_the_changes_of_every_tab (void)
{
  MwSession *first = open_and_edit ("one.dqm"), *second = open_and_edit ("two.dqm");

  quit_and_wait_for ("2 maps have changes");
  gui_click ("one.dqm");
  gui_click ("Cancel");
  gui_wait_for_window ();
  g_assert_cmpuint (count_tabs (), ==, 2);
  g_assert_true (mw_session_is_modified (first) && mw_session_is_modified (second));
  WAIT_UNTIL (count_drafts () == 2);

  discard_all ();
  g_assert_cmpstr (get_file (scratch_path ("one.dqm")), ==, ROOM);
  gui_restart ();
  WAIT_UNTIL (count_tabs () == 2 && g_str_equal (gui_title (), "two.dqm"));
}

static void
test_only_checked_tabs_are_saved (void)
{
  open_and_edit ("<b>&.dqm");
  open_and_edit ("saved.dqm");
  gui_load (put_file ("clean.dqm", ROOM));

  quit_and_wait_for ("2 maps");
  g_assert_null (gui_find ("clean.dqm"));
  gui_click ("<b>&.dqm");
  gui_click ("saved.dqm");
  g_assert_false (gtk_widget_is_sensitive (gui_find ("Save")));
  gui_click ("saved.dqm");
  gui_click ("Save");
  wait_until_quit ();
  g_assert_cmpstr (get_file (scratch_path ("<b>&.dqm")), ==, ROOM);
  g_assert_cmpstr (get_file (scratch_path ("saved.dqm")), ==, EDITED_ROOM);

  gui_restart ();
  WAIT_UNTIL (count_tabs () == 3 && g_str_equal (gui_title (), "clean.dqm"));
}

static void
test_a_cancelled_chooser_discards_nothing (void)
{
  MwSession *unchecked = open_and_edit ("unchecked.dqm");

  mw_workspace_add_untitled (gui_workspace (), level_from_rows ("sf"), NULL, TRUE);
  quit_and_wait_for ("Not saved yet");
  gui_click ("unchecked.dqm");
  gui_click ("Save");
  WAIT_UNTIL (GTK_IS_FILE_CHOOSER (gui_front ()));
  gui_click ("Cancel");
  gui_wait_for_window ();
  g_assert_cmpuint (count_tabs (), ==, 2);
  g_assert_true (mw_session_is_modified (unchecked) && !mw_session_is_closed (unchecked));

  quit_and_wait_for ("2 maps");
  gui_click ("Save");
  gui_choose_file (scratch_path ("named.dqm"));
  wait_until_quit ();
  gui_restart ();
  WAIT_UNTIL (count_tabs () == 2 && g_str_equal (gui_title (), "named.dqm"));
}

static void
test_a_failed_save_discards_nothing (void)
{
  MwSession *unchecked = open_and_edit ("spared.dqm");

  open_and_edit ("gone/failing.dqm");
  open_and_edit ("later.dqm");
  g_assert_no_errno (g_unlink (scratch_path ("gone/failing.dqm")));
  g_assert_no_errno (g_rmdir (scratch_path ("gone")));

  quit_and_wait_for ("3 maps");
  gui_click ("spared.dqm");
  gui_click ("Save");
  gui_wait_for_dialog ("Could Not Save “failing.dqm”");
  gui_click ("Close");
  gui_wait_for_window ();
  g_assert_cmpuint (count_tabs (), ==, 3);
  g_assert_cmpstr (gui_title (), ==, "• failing.dqm");
  g_assert_true (mw_session_is_modified (unchecked) && !mw_session_is_closed (unchecked));
  WAIT_UNTIL (count_drafts () == 3);
  discard_all ();
}

static void
edit_once_saved (MwSession *saved, GParamSpec *unused, MwSession *other)
{
  if (mw_session_is_modified (saved))
    return;

  g_signal_handlers_disconnect_by_func (saved, edit_once_saved, other);
  drag (other, AT (2, 1), AT (2, 1), 0);
}

static void
test_an_edit_after_the_answer_is_asked_about (void)
{
  MwSession *slow = open_and_edit ("slow.dqm");

  g_signal_connect (slow, "notify::modified", G_CALLBACK (edit_once_saved),
                    open_and_edit ("edited-again.dqm"));
  quit_and_wait_for ("2 maps");
  gui_click ("edited-again.dqm");
  gui_click ("Save");
  gui_wait_for_dialog ("“edited-again.dqm” has changes");
  gui_click ("Discard");
  wait_until_quit ();
}

static void
test_a_tab_is_asked_about_once (void)
{
  MwSession *other = open_and_edit ("other.dqm"), *session = open_and_edit ("closed.dqm");

  gui_keys ("ctrl+w");
  gui_wait_for_dialog ("“closed.dqm” has changes");
  g_assert_null (gui_find ("other.dqm"));
  mw_workspace_request_close (gui_workspace (), session);
  gui_keys ("Return");
  WAIT_UNTIL (count_tabs () == 1);
  gui_wait_for_window ();
  g_assert_cmpstr (get_file (scratch_path ("closed.dqm")), ==, EDITED_ROOM);
  g_assert_true (mw_session_is_modified (other));
  discard_all ();
}

static void
test_thirty_tabs_fit_a_small_screen (void)
{
  gui_resize (1024, 600);
  WAIT_UNTIL (gtk_widget_get_height (GTK_WIDGET (gui_window ())) <= 600);
  for (int i = 0; i < 30; i++)
    open_and_edit (keep (g_strdup_printf ("many/%02d-%0200d.dqm", i, 0)));

  quit_and_wait_for ("30 maps");
  g_assert_cmpint (gtk_widget_get_height (GTK_WIDGET (gui_front ())), <=, 540);
  g_assert_cmpint (gtk_widget_get_width (GTK_WIDGET (gui_front ())), <=, 700);

  /* The keyboard reaches the last row, which is scrolled out of sight. */
  gui_keys ("shift+Tab shift+Tab shift+Tab space");
  gui_click ("Save");
  wait_until_quit ();
  for (int i = 0; i < 30; i++)
    g_assert_cmpstr (
        get_file (scratch_path (keep (g_strdup_printf ("many/%02d-%0200d.dqm", i, 0)))), ==,
        i < 29 ? EDITED_ROOM : ROOM);

  gui_restart ();
  WAIT_UNTIL (count_tabs () == 30);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  gui_add_test ("/gui/closing/cancel-keeps-the-changes-of-every-tab",
                test_cancel_keeps_the_changes_of_every_tab);
  gui_add_test ("/gui/closing/only-checked-tabs-are-saved", test_only_checked_tabs_are_saved);
  gui_add_test ("/gui/closing/a-cancelled-chooser-discards-nothing",
                test_a_cancelled_chooser_discards_nothing);
  gui_add_test ("/gui/closing/a-failed-save-discards-nothing", test_a_failed_save_discards_nothing);
  gui_add_test ("/gui/closing/an-edit-after-the-answer-is-asked-about",
                test_an_edit_after_the_answer_is_asked_about);
  gui_add_test ("/gui/closing/a-tab-is-asked-about-once", test_a_tab_is_asked_about_once);
  gui_add_test ("/gui/closing/thirty-tabs-fit-a-small-screen", test_thirty_tabs_fit_a_small_screen);

  return gui_run ();
}
