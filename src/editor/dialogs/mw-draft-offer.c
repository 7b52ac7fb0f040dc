#include "mw-draft-offer.h"

#include "mw-alerts.h"
#include "mw-file.h"
#include "mw-notify.h"
#include "mw-recovery.h"

#include <glib/gi18n.h>

#define MAX_NAMED_DRAFTS 8

/* The source of the flow's task is the workspace, and its data is the MwRecovery, once that is
 * loaded. */

static void
on_answered (GObject *unused, GAsyncResult *result, gpointer task)
{
  MwAnswer answer = mw_ask_finish (result);

  if (answer == MW_ANSWER_SUGGESTED)
    mw_recovery_restore (g_task_get_task_data (task), g_task_get_source_object (task));
  else if (answer == MW_ANSWER_DESTRUCTIVE)
    mw_recovery_discard (g_task_get_task_data (task));

  mw_flow_return (task, answer == MW_ANSWER_SUGGESTED);
}

static void
offer_intact_drafts (GTask *task)
{
  const MwRecovery *recovery = g_task_get_task_data (task);
  const GPtrArray *drafts = recovery->drafts;
  g_autoptr (GString) body = g_string_new (_ ("Mazewright ended before these were saved:\n"));

  for (guint i = 0; i < drafts->len; i++)
    mw_append_listed_name (body, ((MwDraft *) drafts->pdata[i])->title, i, MAX_NAMED_DRAFTS);

  const MwQuestion question = { _ ("Restore Unsaved Work?"), body->str,
                                .cancel = _ ("_Not Now"),    .destructive = _ ("_Discard"),
                                .suggested = _ ("_Restore"), .help_page = "saving" };

  if (drafts->len > 0)
    mw_ask_async (mw_flow_get_window (task), &question, on_answered, task);
  else
    mw_flow_return (task, FALSE);
}

static void
on_damage_acknowledged (GObject *unused, GAsyncResult *result, gpointer task)
{
  offer_intact_drafts (task);
}

/* This is said only once. It needs a dialog, because one notification can replace another. */
static void
name_damaged_drafts (GTask *task)
{
  const MwRecovery *recovery = g_task_get_task_data (task);
  const GPtrArray *paths = recovery->set_aside;
  g_autoptr (GFile) first = g_file_new_for_path (paths->pdata[0]);
  g_autofree char *folder = mw_file_get_display_folder (first);
  g_autoptr (GString) body = g_string_new (NULL);

  g_string_printf (
      body,
      ngettext ("A recovery draft is damaged. It has been moved to %s:",
                "Some recovery drafts are damaged. They have been moved to %s:", paths->len),
      folder);
  g_string_append_c (body, '\n');
  for (guint i = 0; i < paths->len; i++)
    {
      g_autofree char *name = g_path_get_basename (paths->pdata[i]);

      mw_append_listed_name (body, name, i, MAX_NAMED_DRAFTS);
    }

  mw_ask_async (
      mw_flow_get_window (task),
      &(MwQuestion){ _ ("Could Not Restore Unsaved Work"), body->str, .cancel = _ ("_Close") },
      on_damage_acknowledged, task);
}

static gboolean
load_drafts (gpointer task, MwProgress *progress, GError **error)
{
  g_task_set_task_data (task, mw_recovery_load (), (GDestroyNotify) mw_recovery_free);
  return TRUE;
}

static void
on_drafts_loaded (gpointer workspace, gpointer task, const GError *error)
{
  const MwRecovery *recovery = g_task_get_task_data (task);

  if (recovery->failures->len > 0)
    mw_notify_user (_ ("A recovery draft is kept, but cannot be restored now: %s"),
                    ((GError *) recovery->failures->pdata[0])->message);

  if (recovery->set_aside->len > 0)
    name_damaged_drafts (task);
  else
    offer_intact_drafts (task);
}

void
mw_offer_drafts_async (GtkWindow *window, MwWorkspace *workspace, GAsyncReadyCallback callback,
                       gpointer data)
{
  GTask *task = mw_flow_new (window, workspace, NULL, NULL, callback, data);

  mw_job_start (workspace, &(MwJobSpec){ load_drafts, on_drafts_loaded, .data = task });
}
