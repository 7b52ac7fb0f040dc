#include "mw-closing.h"

#include "mw-alerts.h"
#include "mw-saving.h"

#include <glib/gi18n.h>

/* On the session, so that it is not asked about twice. */
#define CLOSING_KEY "mw-closing"

typedef struct
{
  GtkWindow *window; /* weak */
  MwWorkspace *workspace;
  MwSession *session;
  gboolean *quitting;
} Closing;

gboolean
mw_close_needs_care (MwSession *session)
{
  mw_toolbox_release (mw_session_get_toolbox (session));
  return mw_session_is_busy (session) || mw_session_is_modified (session);
}

static gboolean
close_window (gpointer window)
{
  if (gtk_widget_get_visible (window))
    gtk_window_close (window);

  return G_SOURCE_REMOVE;
}

static void
finish (Closing *closing, gboolean closes)
{
  g_object_set_data (G_OBJECT (closing->session), CLOSING_KEY, NULL);
  if (closes)
    mw_workspace_close (closing->workspace, closing->session);

  /* Not from within the dialog that it would take along. */
  if (closes && closing->quitting != NULL && closing->window != NULL)
    g_idle_add_full (G_PRIORITY_DEFAULT, close_window, g_object_ref (closing->window),
                     g_object_unref);

  if (!closes && closing->quitting != NULL && closing->window != NULL)
    *closing->quitting = FALSE;

  g_clear_weak_pointer (&closing->window);
  g_object_unref (closing->workspace);
  g_object_unref (closing->session);
  g_free (closing);
}

/* An edit made during the save keeps it open. */
static void
on_saved (gboolean saved, gpointer data)
{
  Closing *closing = data;

  finish (closing, saved && !mw_close_needs_care (closing->session));
}

static void
on_answered (const char *answer, gpointer data)
{
  Closing *closing = data;

  if (g_str_equal (answer, "save"))
    mw_save (closing->window, closing->session, on_saved, closing);
  else
    finish (closing, g_str_equal (answer, "discard"));
}

static void
ask (Closing *closing)
{
  static const MwAnswer answers[] = {
    { "cancel", N_ ("_Cancel") },
    { "discard", N_ ("_Discard"), ADW_RESPONSE_DESTRUCTIVE },
    { "save", N_ ("_Save"), ADW_RESPONSE_SUGGESTED },
    { NULL },
  };
  g_autofree char *body =
      g_strdup_printf (_ ("“%s” has changes that are lost unless you save them."),
                       mw_session_get_title (closing->session));

  mw_workspace_raise (closing->workspace, closing->session);
  mw_ask (closing->window, _ ("Save Changes?"), body, answers, on_answered, closing);
}

static void
go_on (Closing *closing)
{
  gboolean needs_care =
      !mw_session_is_closed (closing->session) && mw_close_needs_care (closing->session);

  if (mw_session_is_busy (closing->session))
    return;

  g_signal_handlers_disconnect_by_data (closing->session, closing);
  if (needs_care)
    ask (closing);
  else
    finish (closing, TRUE);
}

void
mw_close (GtkWindow *window, MwWorkspace *workspace, MwSession *session, gboolean *quitting)
{
  Closing *closing = g_object_get_data (G_OBJECT (session), CLOSING_KEY);

  if (closing != NULL)
    {
      closing->quitting = quitting != NULL ? quitting : closing->quitting;
      return;
    }

  closing = g_new (Closing, 1);

  *closing = (Closing){ NULL, g_object_ref (workspace), g_object_ref (session), quitting };
  g_set_weak_pointer (&closing->window, window);
  g_object_set_data (G_OBJECT (session), CLOSING_KEY, closing);

  mw_toolbox_release (mw_session_get_toolbox (session));
  g_signal_connect_swapped (session, "notify::busy", G_CALLBACK (go_on), closing);
  go_on (closing);
}
