#include "mw-conflict-question.h"

#include "mw-alerts.h"

#include <glib/gi18n.h>

#define RETRY_MILLISECONDS 250

static void
on_answered (GObject *unused, GAsyncResult *result, gpointer task)
{
  gboolean reloads = mw_ask_finish (result) == MW_ANSWER_DESTRUCTIVE;

  if (reloads)
    mw_session_reload (g_task_get_source_object (task));
  else
    mw_session_keep_changes (g_task_get_source_object (task));
  mw_flow_return (task, reloads);
}

static gboolean
try_asking (gpointer task)
{
  GtkWindow *window = mw_flow_get_window (task);
  MwSession *session = g_task_get_source_object (task);
  g_autofree char *body = g_strdup_printf (_ ("Another program has changed “%s”, which has unsaved "
                                              "changes here. Reloading can be undone."),
                                           mw_session_get_title (session));
  const MwQuestion question = { _ ("Reload the File?"), body, .cancel = _ ("_Keep My Changes"),
                                .destructive = _ ("_Reload"), .help_page = "saving" };

  if (window == NULL || mw_session_is_closed (session) || !mw_session_has_conflict (session))
    mw_flow_return (task, FALSE);
  else if (mw_is_behind_dialog (window) || mw_session_is_busy (session))
    return G_SOURCE_CONTINUE;
  else
    mw_ask_async (window, &question, on_answered, task);

  return G_SOURCE_REMOVE;
}

void
mw_ask_about_conflict_async (GtkWindow *window, MwSession *session, GAsyncReadyCallback callback,
                             gpointer data)
{
  g_timeout_add (RETRY_MILLISECONDS, try_asking,
                 mw_flow_new (window, session, NULL, NULL, callback, data));
}
