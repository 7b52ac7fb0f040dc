#include "mw-stamp-dialogs.h"

#include "mw-alerts.h"
#include "mw-notify.h"
#include "mw-stamp-file.h"
#include "mw-stamp-library.h"
#include "mw-widgets.h"

#include <glib/gi18n.h>

static void
on_changed (GObject *library, GAsyncResult *result, gpointer task)
{
  GtkWindow *window = mw_flow_get_window (task);
  g_autoptr (GError) error = NULL;

  if (mw_job_finish (result, &error) && g_task_get_task_data (task) != NULL && window != NULL)
    gtk_widget_activate_action (GTK_WIDGET (window), "win.show-stamps", NULL);
  mw_flow_complete (task, _ ("Could Not Change the Stamps"), NULL, error);
}

/* The source of the flow's task is the stamp's file. A new stamp has no file yet, and its clip is
 * the task's data instead. */
static void
on_answered (GObject *entry, GAsyncResult *result, gpointer task)
{
  g_autofree char *name =
      entry != NULL ? g_strstrip (g_strdup (gtk_editable_get_text (GTK_EDITABLE (entry)))) : NULL;

  if (mw_ask_finish (result) == MW_ANSWER_CANCEL)
    mw_flow_return (task, FALSE);
  else
    mw_stamp_library_change_async (mw_stamp_library_get_default (), g_task_get_source_object (task),
                                   name, g_task_get_task_data (task), on_changed, task);
}

static void
ask_for_name (GTask *task, const char *heading, const char *name, const char *button)
{
  GtkWidget *entry = g_object_new (GTK_TYPE_ENTRY, "text", name, "activates-default", TRUE,
                                   "placeholder-text", _ ("Name"), NULL);

  mw_widget_set_name_and_tooltip (entry, _ ("Name"));
  mw_ask_async (
      mw_flow_get_window (task),
      &(MwQuestion){ heading, .controls = entry, .suggested = button, .help_page = "stamps" },
      on_answered, task);
  gtk_widget_grab_focus (entry);
}

void
mw_save_stamp_async (GtkWindow *window, MwSession *session, GAsyncReadyCallback callback,
                     gpointer data)
{
  const MwRegion *area = mw_selection_get (mw_session_get_selection (session));
  GTask *task = mw_flow_new (window, NULL, NULL, NULL, callback, data);
  g_autoptr (GError) error = NULL;

  if (!mw_stamp_check_size (area->bounds, &error))
    {
      mw_notify_user ("%s", error->message);
      mw_flow_return (task, FALSE);
      return;
    }

  g_task_set_task_data (task, mw_clip_copy (mw_session_get_map (session), area),
                        (GDestroyNotify) mw_clip_unref);
  ask_for_name (task, _ ("Save as Stamp"), "", _ ("_Save"));
}

void
mw_rename_stamp_async (gpointer parent, GFile *file, const char *name, GAsyncReadyCallback callback,
                       gpointer data)
{
  ask_for_name (mw_flow_new (parent, file, NULL, NULL, callback, data), _ ("Rename Stamp"), name,
                _ ("_Rename"));
}

void
mw_delete_stamp_async (gpointer parent, GFile *file, const char *name, GAsyncReadyCallback callback,
                       gpointer data)
{
  g_autofree char *body = g_strdup_printf (_ ("The file of “%s” is deleted for good."), name);
  const MwQuestion question = { _ ("Delete Stamp?"), body, .destructive = _ ("_Delete"),
                                .help_page = "stamps" };

  mw_ask_async (parent, &question, on_answered,
                mw_flow_new (parent, file, NULL, NULL, callback, data));
}
