/* A revision changes the files in a thread, and then the tabs that have them. */

#include "mw-campaign-keeper-private.h"

#include <glib/gi18n.h>

typedef struct
{
  MwRevision *revision;
  GFile *folder;
  char *description;   /* NULL for an undo */
  GPtrArray *sessions; /* for each change, the one that has its file or NULL */
  GObject *pause;      /* their reloads wait until it is disposed */
} Revising;

static void
clear_session (gpointer session)
{
  g_clear_object (&session);
}

static void
revising_free (gpointer data)
{
  Revising *revising = data;

  g_ptr_array_unref (revising->revision);
  g_object_unref (revising->folder);
  g_free (revising->description);
  g_object_unref (revising->pause);
  g_ptr_array_unref (revising->sessions);
  g_free (revising);
}

static gboolean
change_files (gpointer data, MwProgress *progress, GError **error)
{
  return mw_revision_apply (((Revising *) data)->revision, ((Revising *) data)->folder, error);
}

static void
change_tab (MwCampaignKeeper *self, const Revising *revising, const MwLevelChange *change,
            MwSession *session)
{
  g_autoptr (GFile) file =
      change->to != NULL ? g_file_resolve_relative_path (revising->folder, change->to) : NULL;

  if (change->from == NULL && revising->description != NULL)
    mw_workspace_open (self->workspace, file);
  if (session == NULL || mw_session_is_closed (session))
    return;

  if (file != NULL)
    mw_session_follow_revision (session, file, change);
  else if (mw_session_is_modified (session))
    mw_session_give_up_file (session);
  else
    mw_workspace_close (self->workspace, session);
}

static void
on_files_changed (gpointer owner, gpointer data, const GError *error)
{
  MwCampaignKeeper *self = owner;
  const Revising *revising = data;
  gboolean is_still_open = self->folder == revising->folder;

  for (guint i = 0; error == NULL && i < revising->revision->len; i++)
    change_tab (self, revising, revising->revision->pdata[i], revising->sessions->pdata[i]);

  if (error == NULL && is_still_open && revising->description != NULL)
    g_ptr_array_add (self->history, g_ptr_array_ref (revising->revision));
  else if (error == NULL && is_still_open)
    g_ptr_array_set_size (self->history, (int) self->history->len - 1);

  self->is_revising = FALSE;
  mw_campaign_keeper_read (self);
  if (error != NULL)
    g_signal_emit_by_name (self, "failed", error);
  else
    g_signal_emit_by_name (self, "revised", revising->description);
}

gboolean
mw_campaign_keeper_is_ready (MwCampaignKeeper *self)
{
  return self->campaign != NULL && !self->is_outdated;
}

gboolean
mw_campaign_keeper_revise (MwCampaignKeeper *self, MwRevision *revision, const char *description)
{
  static const MwJobKind revise_job = { change_files, on_files_changed, revising_free,
                                        .writes_files = TRUE };
  Revising *revising = g_new (Revising, 1);
  g_autoptr (GError) error = NULL;

  *revising = (Revising){ revision, g_object_ref (self->folder), g_strdup (description),
                          g_ptr_array_new_with_free_func (clear_session),
                          g_object_new (G_TYPE_OBJECT, NULL) };

  for (guint i = 0; i < revision->len && error == NULL; i++)
    {
      const char *path = ((MwLevelChange *) revision->pdata[i])->from;
      g_autoptr (GFile) file =
          path != NULL ? g_file_resolve_relative_path (self->folder, path) : NULL;
      MwSession *session = mw_workspace_find_file (self->workspace, file);

      g_ptr_array_add (revising->sessions, session != NULL ? g_object_ref (session) : NULL);
      if (session != NULL)
        mw_session_hold_reloads (session, revising->pause);
      if (session != NULL && mw_session_has_conflict (session))
        mw_fail (&error, MW_ERROR_OPTION,
                 _ ("“%s” has changed on disk; first reload it, or keep your version"),
                 mw_session_get_title (session));
      else if (session != NULL && mw_session_is_busy (session))
        mw_fail (&error, MW_ERROR_OPTION, _ ("“%s” is busy; try again in a moment"),
                 mw_session_get_title (session));
    }

  if (error != NULL)
    g_signal_emit_by_name (self, "failed", error);
  if (error != NULL || revision->len == 0 || self->is_revising)
    {
      revising_free (revising);
      return FALSE;
    }

  self->is_revising = self->is_outdated = TRUE;
  mw_campaign_keeper_read (self);
  g_object_unref (mw_job_start (&revise_job, self, revising));
  g_signal_emit_by_name (self, "changed");
  return TRUE;
}

gboolean
mw_campaign_keeper_can_undo (MwCampaignKeeper *self)
{
  return self->history->len > 0 && !self->is_revising;
}

void
mw_campaign_keeper_undo (MwCampaignKeeper *self)
{
  if (mw_campaign_keeper_can_undo (self))
    mw_campaign_keeper_revise (
        self, mw_revision_new_inverse (self->history->pdata[self->history->len - 1]), NULL);
}
