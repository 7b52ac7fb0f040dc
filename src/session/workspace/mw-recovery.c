#include "mw-recovery.h"

#include "mw-draft-folder.h"
#include "mw-temporary.h"

/* Returns the real file of @draft, or NULL, and removes what an unfinished save left beside it. */
static GFile *
resolve_and_clean_up (const MwDraft *draft)
{
  g_autoptr (GFile) file = draft->uri != NULL ? g_file_new_for_uri (draft->uri) : NULL;
  GFile *real_file = file != NULL ? mw_map_file_resolve (file) : NULL;
  g_autoptr (GFile) folder = real_file != NULL ? g_file_get_parent (real_file) : NULL;

  if (folder != NULL && g_file_is_native (folder))
    mw_temporary_remove_abandoned (g_file_peek_path (folder));

  return real_file;
}

/* A draft of a later release, or one that cannot be read just now, may still be whole. */
static void
handle_failure (MwRecovery *recovery, const char *path, const GError *error)
{
  char *new_path =
      g_error_matches (error, MW_ERROR, MW_ERROR_INPUT) ? mw_draft_folder_set_aside (path) : NULL;

  if (new_path != NULL)
    g_ptr_array_add (recovery->set_aside, new_path);
  else
    g_ptr_array_add (recovery->failures, g_error_copy (error));
}

MwRecovery *
mw_recovery_load (void)
{
  g_autoptr (GPtrArray) orphans = mw_draft_folder_list_orphans ();
  MwRecovery *recovery = g_new (MwRecovery, 1);

  recovery->drafts = g_ptr_array_new_with_free_func ((GDestroyNotify) mw_draft_free);
  recovery->set_aside = g_ptr_array_new_with_free_func (g_free);
  recovery->failures = mw_warnings_new ();

  for (guint i = 0; i < orphans->len; i++)
    {
      g_autoptr (GError) error = NULL;
      MwDraft *draft = mw_draft_folder_load (orphans->pdata[i], &error);

      if (draft == NULL)
        {
          handle_failure (recovery, orphans->pdata[i], error);
          continue;
        }

      draft->path = g_strdup (orphans->pdata[i]);
      draft->real_file = resolve_and_clean_up (draft);
      g_ptr_array_add (recovery->drafts, draft);
    }

  return recovery;
}

void
mw_recovery_restore (MwRecovery *recovery, MwWorkspace *workspace)
{
  g_autoptr (GPtrArray) sessions = g_ptr_array_new_with_free_func (g_object_unref);

  for (guint i = 0; i < recovery->drafts->len; i++)
    g_ptr_array_add (sessions, mw_session_new_from_draft (recovery->drafts->pdata[i]));

  /* A tab gets its old position only once those before it are back. */
  mw_sessions_sort_by_position (sessions);
  for (guint i = 0; i < sessions->len; i++)
    mw_workspace_add (workspace, sessions->pdata[i]);
}

static gboolean
delete_drafts (gpointer data, MwProgress *progress, GError **error)
{
  const GPtrArray *drafts = data;

  for (guint i = 0; i < drafts->len; i++)
    mw_draft_folder_delete (((MwDraft *) drafts->pdata[i])->path);

  return TRUE;
}

void
mw_recovery_discard (MwRecovery *recovery)
{
  mw_job_start (NULL, &(MwJobSpec){ delete_drafts, NULL, (GDestroyNotify) g_ptr_array_unref,
                                    g_ptr_array_ref (recovery->drafts), .writes_files = TRUE });
}

void
mw_recovery_free (MwRecovery *recovery)
{
  g_ptr_array_unref (recovery->drafts);
  g_ptr_array_unref (recovery->set_aside);
  g_ptr_array_unref (recovery->failures);
  g_free (recovery);
}
