#include "mw-recovery.h"

#include "mw-draft-folder.h"
#include "mw-file.h"
#include "mw-temporary.h"

static void
tidy_beside (const char *uri)
{
  g_autoptr (GFile) file = g_file_new_for_uri (uri);
  g_autoptr (GFile) real = mw_file_resolve (file);
  g_autoptr (GFile) folder = g_file_get_parent (real);

  if (folder != NULL && g_file_is_native (folder))
    mw_temporary_remove_abandoned (g_file_peek_path (folder));
}

/* A draft of a later release, or one that cannot be read just now, may still be whole. */
static void
handle_failure (MwRecovery *recovery, const char *path, const GError *error)
{
  char *new_path = g_error_matches (error, MW_ERROR, MW_ERROR_INPUT)
                       ? mw_draft_folder_set_aside (path, NULL)
                       : NULL;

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
  recovery->paths = g_ptr_array_new_with_free_func (g_free);
  recovery->set_aside = g_ptr_array_new_with_free_func (g_free);
  recovery->failures = mw_notes_new ();

  for (guint i = 0; i < orphans->len; i++)
    {
      g_autoptr (GError) error = NULL;
      MwDraft *draft = mw_draft_folder_load (orphans->pdata[i], &error);

      if (draft == NULL)
        {
          handle_failure (recovery, orphans->pdata[i], error);
          continue;
        }

      if (draft->uri != NULL)
        tidy_beside (draft->uri);
      g_ptr_array_add (recovery->drafts, draft);
      g_ptr_array_add (recovery->paths, g_strdup (orphans->pdata[i]));
    }

  return recovery;
}

void
mw_recovery_restore (MwRecovery *recovery, MwWorkspace *workspace)
{
  g_autoptr (GPtrArray) sessions = g_ptr_array_new_with_free_func (g_object_unref);

  for (guint i = 0; i < recovery->drafts->len; i++)
    g_ptr_array_add (sessions, mw_session_new_from_draft (recovery->drafts->pdata[i],
                                                          recovery->paths->pdata[i]));

  /* A tab gets its old position only once those before it are back. */
  mw_sessions_sort_by_position (sessions);
  for (guint i = 0; i < sessions->len; i++)
    mw_workspace_add (workspace, sessions->pdata[i]);
}

void
mw_recovery_discard (MwRecovery *recovery)
{
  for (guint i = 0; i < recovery->paths->len; i++)
    mw_draft_folder_delete (recovery->paths->pdata[i]);
}

void
mw_recovery_free (MwRecovery *recovery)
{
  g_ptr_array_unref (recovery->drafts);
  g_ptr_array_unref (recovery->paths);
  g_ptr_array_unref (recovery->set_aside);
  g_ptr_array_unref (recovery->failures);
  g_free (recovery);
}
