#include "test-support.h"

#include <glib/gstdio.h>

#define ROOM "####\n#  #\n####\n"
#define EDITED "####\n## #\n####\n"
#define THEIRS "####\n#ww#\n####\n"

static MwWorkspace *workspace;

static MwSession *
open_room (const char *name)
{
  g_clear_object (&workspace);
  workspace = g_object_new (MW_TYPE_WORKSPACE, NULL);
  return open_session (workspace, put_file (name, ROOM));
}

static void
edit (MwSession *session)
{
  drag (session, AT (1, 1), AT (1, 1), 0);
}

static gboolean
holds (MwSession *session, const char *text)
{
  return g_str_equal (keep (g_strconcat (rows_of (mw_session_get_map (session)), "\n", NULL)),
                      text);
}

static const char *
notes_of (MwSession *session)
{
  char *notes;

  g_object_get (session, "warnings", &notes, NULL);
  return notes != NULL ? keep (notes) : "";
}

static void
assert_conflict (MwSession *session)
{
  const GError *error = save_session (session, NULL, 0);

  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG);
  g_assert_true (mw_session_is_modified (session));
}

static void
test_an_edit_during_a_save_stays_unsaved (void)
{
  MwSession *session = open_room ("during.dqm");

  edit (session);
  mw_session_save_async (session, mw_session_get_file (session),
                         &mw_session_get_map_file (session)->target, 0, NULL, NULL);
  drag (session, AT (2, 1), AT (2, 1), 0);
  WAIT_UNTIL (!mw_session_is_busy (session));
  g_assert_cmpstr (get_file (scratch_path ("during.dqm")), ==, EDITED);
  g_assert_true (mw_workspace_has_unsaved (workspace));

  mw_document_undo (mw_session_get_document (session));
  g_assert_false (mw_workspace_has_unsaved (workspace));
}

static void
test_a_loss_needs_consent (void)
{
  g_autoptr (MwSession) session = session_for (maze_from_text (MAZE_M));
  g_autoptr (GFile) file = g_file_new_for_path (scratch_path ("hole.json"));

  drag (session, MW_VECTOR (2, 0.5), MW_VECTOR (2, 0.5), 0);

  const GError *error = save_session (session, file, 0);

  g_assert_error (error, MW_ERROR, MW_ERROR_LOSSY);
  assert_contains (error->message, "1 hole");
  g_assert_false (g_file_query_exists (file, NULL));

  g_assert_null (save_session (session, file, MW_SAVE_DESPITE_LOSS));
  g_assert_cmpstr (mw_session_get_title (session), ==, "hole.json");
}

static void
test_a_clean_session_follows_its_file (void)
{
  MwSession *session = open_room ("clean.dqm");

  put_file ("clean.dqm", THEIRS);
  WAIT_UNTIL (holds (session, THEIRS));
  g_assert_false (mw_session_is_modified (session));

  g_unlink (scratch_path ("clean.dqm"));
  WAIT_UNTIL (mw_session_is_modified (session));
  assert_contains (notes_of (session), "deleted");
  g_assert_null (save_session (session, NULL, 0));
  g_assert_cmpstr (notes_of (session), ==, "");
}

static void
test_a_conflict_is_the_users_to_settle (void)
{
  MwSession *session = open_room ("both.dqm");

  edit (session);
  put_file ("both.dqm", THEIRS);
  WAIT_UNTIL (mw_session_has_conflict (session));
  mw_session_keep_changes (session);
  assert_conflict (session);
  g_assert_cmpstr (get_file (scratch_path ("both.dqm")), ==, THEIRS);
  g_assert_null (save_session (session, NULL, MW_SAVE_DESPITE_CONFLICT));
  g_assert_cmpstr (get_file (scratch_path ("both.dqm")), ==, EDITED);

  mw_document_undo (mw_session_get_document (session));
  put_file ("both.dqm", THEIRS);
  WAIT_UNTIL (mw_session_has_conflict (session));
  mw_session_reload (session);
  g_assert_true (holds (session, THEIRS) && !mw_session_is_modified (session));
  mw_document_undo (mw_session_get_document (session));
  g_assert_true (holds (session, ROOM));
}

static void
test_a_file_that_cannot_be_read_is_not_overwritten (void)
{
  MwSession *session = open_room ("grown.dqm");

  g_assert_no_errno (truncate (scratch_path ("grown.dqm"), MW_MAX_FILE_SIZE + 1));
  WAIT_UNTIL (mw_session_is_modified (session));
  assert_contains (notes_of (session), "512 MiB");
  assert_conflict (session);
}

static gboolean
write_while_another_program_does (const MwWriting *writing, GString *out, GError **error)
{
  g_assert_true (g_file_set_contents (writing->format->details, THEIRS, -1, NULL));
  return mw_format_dqm.write (writing, out, error);
}

static void
test_a_change_during_encoding_is_not_lost (void)
{
  MwSession *session = open_room ("race.dqm");
  MwFormat slow = mw_format_dqm;

  slow.write = write_while_another_program_does;
  slow.details = scratch_path ("race.dqm");
  edit (session);
  mw_session_save_async (session, mw_session_get_file (session), &(MwTarget){ &slow },
                         MW_SAVE_DESPITE_LOSS, NULL, NULL);
  WAIT_UNTIL (mw_session_has_conflict (session));
  g_assert_cmpstr (get_file (scratch_path ("race.dqm")), ==, THEIRS);
}

static void
test_a_holder_puts_a_reload_off (void)
{
  MwSession *held = open_room ("held.dqm");
  MwSession *other = open_session (workspace, put_file ("other.dqm", ROOM));
  GObject *dialog = g_object_new (G_TYPE_OBJECT, NULL);

  mw_session_hold_reloads (held, dialog);
  put_file ("held.dqm", THEIRS);
  put_file ("other.dqm", THEIRS);
  WAIT_UNTIL (holds (other, THEIRS));
  g_assert_true (holds (held, ROOM));

  g_object_unref (dialog);
  WAIT_UNTIL (holds (held, THEIRS));
}

static void
test_a_file_has_one_session (void)
{
  MwSession *first = open_room ("first.dqm");
  g_autoptr (MwSession) clean =
      g_object_ref (open_session (workspace, put_file ("second.dqm", ROOM)));
  MwSession *edited_one = open_session (workspace, put_file ("third.dqm", ROOM));
  g_autoptr (GFile) second = g_file_new_for_path (scratch_path ("second.dqm"));
  g_autoptr (GFile) link = g_file_new_for_path (scratch_path ("link.dqm"));

  g_assert_null (save_session (first, second, 0));
  g_assert_true (mw_session_is_closed (clean));

  edit (edited_one);
  g_assert_true (g_file_make_symbolic_link (link, "third.dqm", NULL, NULL));
  g_assert_null (save_session (first, link, 0));
  g_assert_cmpuint (mw_workspace_get_sessions (workspace)->len, ==, 2);
  g_assert_cmpstr (mw_session_get_title (edited_one), ==, "Copy of third.dqm");
  g_assert_null (mw_session_get_file (edited_one));
  g_assert_true (holds (edited_one, EDITED) && mw_session_is_modified (edited_one));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_setenv ("XDG_STATE_HOME", scratch_path ("state"), TRUE);
  g_test_add_func ("/saving/an-edit-during-a-save-stays-unsaved",
                   test_an_edit_during_a_save_stays_unsaved);
  g_test_add_func ("/saving/a-loss-needs-consent", test_a_loss_needs_consent);
  g_test_add_func ("/saving/a-clean-session-follows-its-file",
                   test_a_clean_session_follows_its_file);
  g_test_add_func ("/saving/a-conflict-is-the-users-to-settle",
                   test_a_conflict_is_the_users_to_settle);
  g_test_add_func ("/saving/a-file-that-cannot-be-read-is-not-overwritten",
                   test_a_file_that_cannot_be_read_is_not_overwritten);
  g_test_add_func ("/saving/a-change-during-encoding-is-not-lost",
                   test_a_change_during_encoding_is_not_lost);
  g_test_add_func ("/saving/a-holder-puts-a-reload-off", test_a_holder_puts_a_reload_off);
  g_test_add_func ("/saving/a-file-has-one-session", test_a_file_has_one_session);

  return g_test_run ();
}
