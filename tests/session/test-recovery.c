#include "mw-recovery.h"
#include "test-support.h"

#include <glib/gstdio.h>

#define DRAFTS "state/mazewright/drafts"

static int
count_drafts (void)
{
  g_auto (GStrv) pieces = g_strsplit (
      keep (g_strconcat (" ", list_folder (scratch_path (DRAFTS)), NULL)), ".draft", -1);

  return (int) g_strv_length (pieces) - 1;
}

/* As if their process had died. */
static void
orphan_drafts (void)
{
  g_auto (GStrv) names = g_strsplit (list_folder (scratch_path (DRAFTS)), " ", -1);

  for (int i = 0; names[i] != NULL; i++)
    if (strstr (names[i], ".draft") != NULL)
      g_assert_no_errno (g_rename (
          keep (g_build_filename (scratch_path (DRAFTS), names[i], NULL)),
          keep (g_strconcat (scratch_path (DRAFTS), "/dead", strchr (names[i], '.'), NULL))));
}

static void
test_a_failed_draft_is_tried_again (void)
{
  g_autoptr (MwSession) session = session_for (level_from_rows ("--"));
  const Notified *notified = watch_notifier ();

  put_file (DRAFTS, "a file in the folder's place");
  drag (session, AT (0, 0), AT (0, 0), 0);
  WAIT_UNTIL (notified->notifications > 0);
  mw_session_flush_draft (session);
  mw_job_wait_for_files ();
  g_assert_cmpint (notified->notifications, ==, 1);

  g_unlink (scratch_path (DRAFTS));
  WAIT_UNTIL (count_drafts () == 1);
  mw_document_undo (mw_session_get_document (session));
  WAIT_UNTIL (count_drafts () == 0);
}

static void
test_a_draft_goes_with_a_close_even_while_it_is_written (void)
{
  g_autoptr (MwSession) session = session_for (level_from_rows ("--"));

  drag (session, AT (0, 0), AT (0, 0), 0);
  mw_session_flush_draft (session);
  mw_session_close (session);
  mw_job_wait_for_files ();
  g_assert_cmpint (count_drafts (), ==, 0);
}

static void
test_the_last_edit_comes_back (void)
{
  MwWorkspace *before = g_object_new (MW_TYPE_WORKSPACE, NULL);
  const char *path = put_file ("maps/a.dqm", "---\r\n###\r\n");
  MwSession *session = open_session (before, path);

  for (int x = 0; x < 2; x++)
    {
      drag (session, AT (x, 0), AT (x, 0), 0);
      mw_workspace_flush_drafts (before);
    }

  mw_job_wait_for_files ();
  g_object_unref (before);
  orphan_drafts ();
  put_file ("maps/.mazewright-0.tmp", "half a save");

  g_autoptr (MwWorkspace) after = g_object_new (MW_TYPE_WORKSPACE, NULL);
  g_autoptr (MwRecovery) recovery = mw_recovery_load ();

  open_session (after, path);
  mw_recovery_restore (recovery, after);
  mw_job_wait_for_files ();
  g_assert_cmpuint (mw_workspace_get_sessions (after)->len, ==, 1);
  g_assert_cmpint (count_drafts (), ==, 1);
  g_assert_null (strstr (list_folder (scratch_path (DRAFTS)), "dead"));
  g_assert_cmpstr (list_folder (scratch_path ("maps")), ==, "a.dqm");

  g_assert_null (save_session (open_session (after, path), NULL, 0));
  g_assert_cmpstr (get_file (path), ==, "##-\r\n###\r\n");
  WAIT_UNTIL (count_drafts () == 0);
}

static void
test_a_lock_set_after_the_last_edit_comes_back (void)
{
  MwSession *before = session_for (level_from_rows ("--"));

  drag (before, AT (0, 0), AT (0, 0), 0);
  WAIT_UNTIL (count_drafts () == 1);
  mw_toolbox_set_floors (toolbox_of (before), (MwFloors){ .locked[MW_FLOOR_TWO] = TRUE });
  mw_session_flush_draft (before);
  mw_job_wait_for_files ();
  g_object_unref (before);
  orphan_drafts ();

  g_autoptr (MwWorkspace) workspace = g_object_new (MW_TYPE_WORKSPACE, NULL);
  g_autoptr (MwRecovery) recovery = mw_recovery_load ();

  mw_recovery_restore (recovery, workspace);

  MwSession *after = mw_workspace_get_sessions (workspace)->pdata[0];

  g_assert_true (mw_toolbox_get_floors (toolbox_of (after)).locked[MW_FLOOR_TWO]);
  mw_workspace_close (workspace, after);
  mw_job_wait_for_files ();
}

static void
test_a_damaged_draft_is_set_aside_and_a_later_one_stays (void)
{
  static const char *const damaged[] = { "", "Mazewright draft 2\nhalf", "Mazewright draft \xff\n.",
                                         "Mazewright draft 3" };
  const char *later = put_file (DRAFTS "/later.0001.draft", "Mazewright draft 10\nunknown");
  const char *later_part = put_file (DRAFTS "/later.0001.draft.1", "its part");

  for (guint i = 0; i < G_N_ELEMENTS (damaged); i++)
    put_file (keep (g_strdup_printf (DRAFTS "/torn.%u.draft", i)), damaged[i]);
  put_file (DRAFTS "/torn.1.draft.1", "a part");

  g_autoptr (MwRecovery) first = mw_recovery_load ();
  g_autoptr (MwRecovery) second = mw_recovery_load ();

  g_assert_cmpuint (first->set_aside->len, ==, G_N_ELEMENTS (damaged));
  for (guint i = 0; i < G_N_ELEMENTS (damaged); i++)
    g_assert_cmpstr (get_file (first->set_aside->pdata[i]), ==, damaged[i]);
  g_assert_cmpstr (get_file (scratch_path ("state/mazewright/damaged-drafts/torn.1.draft.1")), ==,
                   "a part");
  g_assert_cmpuint (second->set_aside->len, ==, 0);

  g_assert_cmpuint (second->failures->len, ==, 1);
  assert_contains (((GError *) second->failures->pdata[0])->message, "later version");
  mw_recovery_discard (second);
  mw_job_wait_for_files ();
  g_assert_no_errno (g_unlink (later));
  g_assert_no_errno (g_unlink (later_part));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_setenv ("XDG_STATE_HOME", scratch_path ("state"), TRUE);
  g_test_add_func ("/recovery/a-failed-draft-is-tried-again", test_a_failed_draft_is_tried_again);
  g_test_add_func ("/recovery/a-draft-goes-with-a-close-even-while-it-is-written",
                   test_a_draft_goes_with_a_close_even_while_it_is_written);
  g_test_add_func ("/recovery/the-last-edit-comes-back", test_the_last_edit_comes_back);
  g_test_add_func ("/recovery/a-lock-set-after-the-last-edit-comes-back",
                   test_a_lock_set_after_the_last_edit_comes_back);
  g_test_add_func ("/recovery/a-damaged-draft-is-set-aside-and-a-later-one-stays",
                   test_a_damaged_draft_is_set_aside_and_a_later_one_stays);

  return g_test_run ();
}
