#include "test-editor-stand-in.h"

static void
bring_to_front (Editor *editor, MwSession *session)
{
  editor->front = session;
  mw_undo_manager_set_session (editor->undo, session);
}

static void
on_removed (Editor *editor, MwSession *session)
{
  const GPtrArray *sessions = mw_workspace_get_sessions (editor->workspace);

  if (session == editor->front)
    bring_to_front (editor, sessions->len > 0 ? sessions->pdata[0] : NULL);
}

Editor *
editor_new (const char *folder)
{
  Editor *editor = g_new0 (Editor, 1);
  g_autoptr (GFile) file = g_file_new_for_path (folder);

  editor->folder = folder;
  editor->workspace = g_object_new (MW_TYPE_WORKSPACE, NULL);
  editor->monitor = mw_campaign_monitor_new (editor->workspace);
  editor->undo = mw_undo_manager_new (mw_campaign_monitor_get_history (editor->monitor));
  g_signal_connect_swapped (editor->workspace, "raised", G_CALLBACK (bring_to_front), editor);
  g_signal_connect_swapped (editor->workspace, "removed", G_CALLBACK (on_removed), editor);
  g_signal_connect_swapped (mw_campaign_monitor_get_history (editor->monitor), "failed",
                            G_CALLBACK (count_call), &editor->failures);
  mw_campaign_monitor_open (editor->monitor, file);
  return editor;
}

void
editor_free (Editor *editor)
{
  while (mw_workspace_get_sessions (editor->workspace)->len > 0)
    mw_workspace_close (editor->workspace, mw_workspace_get_sessions (editor->workspace)->pdata[0]);

  g_object_unref (editor->undo);
  g_object_unref (editor->monitor);
  g_object_add_weak_pointer (G_OBJECT (editor->workspace), (gpointer *) &editor->workspace);
  g_object_unref (editor->workspace);
  WAIT_UNTIL (editor->workspace == NULL);
  mw_job_wait_for_files ();
  g_free (editor);
}

const MwCampaign *
editor_get_campaign (Editor *editor)
{
  WAIT_UNTIL (mw_campaign_monitor_is_ready (editor->monitor)
              && !mw_workspace_is_opening (editor->workspace));
  return mw_campaign_monitor_get (editor->monitor);
}

MwSession *
editor_open (Editor *editor, const char *path)
{
  return open_session (editor->workspace, keep (g_build_filename (editor->folder, path, NULL)));
}

const char *
editor_read (Editor *editor, const char *path)
{
  return get_file (keep (g_build_filename (editor->folder, path, NULL)));
}

void
editor_revise (Editor *editor, MwCampaignChange *change)
{
  int failures = editor->failures;

  mw_campaign_monitor_apply_change (editor->monitor, change, "A change");
  editor_get_campaign (editor);
  g_assert_cmpint (editor->failures, ==, failures);
}

void
editor_travel (Editor *editor, MwDirection direction)
{
  mw_undo_manager_undo_or_redo (editor->undo, direction);
  editor_get_campaign (editor);
}

void
editor_set_link (MwSession *session, const char *path)
{
  mw_level_set_text (mw_document_begin (mw_session_get_document (session)), MW_NEXT_MAP, path);
  mw_document_commit (mw_session_get_document (session));
}
