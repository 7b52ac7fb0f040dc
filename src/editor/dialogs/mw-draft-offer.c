/* Tells the user of damaged drafts, and offers to restore those that are whole. */

#include "mw-draft-offer.h"

#include "mw-alerts.h"
#include "mw-notify.h"
#include "mw-recovery.h"
#include "mw-strings.h"
#include "mw-widgets.h"

#include <glib/gi18n.h>

#define MAX_NAMED_DRAFTS 8

typedef struct
{
  GtkWindow *window; /* weak */
  MwRecovery *recovery;
} Offer;

static void
offer_free (gpointer data)
{
  Offer *offer = data;

  g_clear_weak_pointer (&offer->window);
  g_clear_pointer (&offer->recovery, mw_recovery_free);
  g_free (offer);
}

/* Adds a line for the name at @index of a list, or dots in place of the first name too many. */
static void
append_name (GString *body, guint index, const char *name)
{
  g_autofree char *shown = mw_printable (name, -1);

  if (index <= MAX_NAMED_DRAFTS)
    g_string_append_printf (body, "\n%s", index < MAX_NAMED_DRAFTS ? shown : "…");
}

static void
on_answered (const char *answer, gpointer data)
{
  g_autoptr (GTask) task = data;
  const Offer *offer = g_task_get_task_data (task);

  if (g_str_equal (answer, "restore"))
    mw_recovery_restore (offer->recovery, g_task_get_source_object (task));
  else if (g_str_equal (answer, "discard"))
    mw_recovery_discard (offer->recovery);

  g_task_return_boolean (task, g_str_equal (answer, "restore"));
}

static void
offer_whole_drafts (GTask *task)
{
  static const MwAnswer answers[] = {
    { "later", N_ ("_Not Now") },
    { "discard", N_ ("_Discard"), ADW_RESPONSE_DESTRUCTIVE },
    { "restore", N_ ("_Restore"), ADW_RESPONSE_SUGGESTED },
    { NULL },
  };
  const Offer *offer = g_task_get_task_data (task);
  const GPtrArray *drafts = offer->recovery->drafts;
  g_autoptr (GString) body = g_string_new (_ ("Mazewright ended before these were saved:\n"));

  for (guint i = 0; i < drafts->len; i++)
    append_name (body, i, ((MwDraft *) drafts->pdata[i])->title);

  /* Without a parent, the question gets its first answer at once. */
  mw_ask (drafts->len > 0 ? offer->window : NULL, _ ("Restore Unsaved Work?"), body->str, answers,
          on_answered, task);
}

static void
on_damage_acknowledged (const char *answer, gpointer task)
{
  Offer *offer = g_task_get_task_data (task);

  /* A dialog also answers when its window is destroyed, and then there is nobody left to ask. */
  if (offer->window != NULL && !gtk_widget_get_visible (GTK_WIDGET (offer->window)))
    g_clear_weak_pointer (&offer->window);

  offer_whole_drafts (task);
}

/* This is said only once, so it is a dialog rather than a notice that another could replace. */
static void
name_damaged_drafts (GTask *task)
{
  static const MwAnswer answers[] = { { "close", N_ ("_Close") }, { NULL } };
  const Offer *offer = g_task_get_task_data (task);
  const GPtrArray *paths = offer->recovery->set_aside;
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

      append_name (body, i, name);
    }

  mw_ask (offer->window, _ ("Could Not Restore Unsaved Work"), body->str, answers,
          on_damage_acknowledged, task);
}

static gboolean
load_drafts (gpointer task, MwProgress *progress, GError **error)
{
  ((Offer *) g_task_get_task_data (task))->recovery = mw_recovery_load ();
  return TRUE;
}

static void
on_drafts_loaded (gpointer workspace, gpointer task, const GError *error)
{
  const MwRecovery *recovery = ((Offer *) g_task_get_task_data (task))->recovery;

  if (recovery->failures->len > 0)
    mw_notify_user (_ ("A recovery draft is kept, but cannot be restored now: %s"),
                    ((GError *) recovery->failures->pdata[0])->message);

  if (recovery->set_aside->len > 0)
    name_damaged_drafts (task);
  else
    offer_whole_drafts (task);
}

void
mw_offer_drafts_async (GtkWindow *window, MwWorkspace *workspace, GAsyncReadyCallback callback,
                       gpointer data)
{
  GTask *task = g_task_new (workspace, NULL, callback, data);
  Offer *offer = g_new0 (Offer, 1);

  g_set_weak_pointer (&offer->window, window);
  g_task_set_task_data (task, offer, offer_free);
  mw_job_start (workspace, &(MwJobSpec){ load_drafts, on_drafts_loaded, .data = task });
}

gboolean
mw_offer_drafts_finish (GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (G_IS_TASK (result), FALSE);

  return g_task_propagate_boolean (G_TASK (result), error);
}
