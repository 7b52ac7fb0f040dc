/* Closes tabs and quits, once the user has said what is to become of unsaved work. There is one
 * question at a time; a request that comes meanwhile waits for its turn. */

#include "mw-window-private.h"

#include "mw-closing.h"
#include "mw-notify.h"
#include "mw-object.h"

#include <glib/gi18n.h>

static void ask_next (MwWindow *self);

/* A save is no reason to refuse, since quitting waits for it. */
static gboolean
refuse_during_export (MwWindow *self)
{
  const GPtrArray *sessions = mw_workspace_get_sessions (self->context.workspace);

  for (guint i = 0; i < sessions->len; i++)
    if (mw_session_is_saving (sessions->pdata[i]))
      return FALSE;

  if (!mw_busy_bar_is_writing_files (self->busy_bar))
    return FALSE;

  mw_notify_user (_ ("An export is still running; wait for it, or cancel it"));
  return TRUE;
}

static gboolean
destroy_window (gpointer window)
{
  gtk_window_destroy (window);
  return G_SOURCE_REMOVE;
}

/* The sessions give up their drafts but stay in the workspace, so that their tabs are remembered.
 */
static void
quit (MwWindow *self)
{
  const GPtrArray *sessions = mw_workspace_get_sessions (self->context.workspace);

  for (guint i = 0; i < sessions->len; i++)
    mw_session_close (sessions->pdata[i]);

  /* The dialog that gave the answer must be allowed to close before its parent goes. */
  g_idle_add_full (G_PRIORITY_HIGH, destroy_window, g_object_ref (self), g_object_unref);
}

static void
on_confirmed (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = NULL;
  gboolean may_close = mw_confirm_closing_finish (result, &error);

  /* The window is gone. */
  if (error != NULL)
    return;

  MwWindow *self = data;
  g_autoptr (MwSession) session = g_steal_pointer (&self->closing_session);

  self->is_closing = FALSE;
  if (may_close && session != NULL)
    {
      mw_workspace_close (self->context.workspace, session);
      ask_next (self);
      return;
    }

  g_ptr_array_set_size (self->sessions_to_close, 0);
  self->wants_to_quit = FALSE;
  if (may_close && !refuse_during_export (self))
    quit (self);
}

static void
ask_next (MwWindow *self)
{
  if (self->is_closing || (!self->wants_to_quit && self->sessions_to_close->len == 0))
    return;

  if (!self->wants_to_quit)
    self->closing_session = g_ptr_array_steal_index (self->sessions_to_close, 0);
  self->is_closing = TRUE;
  mw_confirm_closing_async (GTK_WINDOW (self), self->context.workspace, self->closing_session,
                            on_confirmed, self);
}

static void
on_session_close_requested (MwWindow *self, MwSession *session)
{
  if (!mw_session_has_unsaved_work (session))
    mw_workspace_close (self->context.workspace, session);
  else if (session != self->closing_session
           && !g_ptr_array_find (self->sessions_to_close, session, NULL))
    {
      g_ptr_array_add (self->sessions_to_close, g_object_ref (session));
      ask_next (self);
    }
}

static gboolean
on_close_request (MwWindow *self)
{
  const GPtrArray *sessions = mw_workspace_get_sessions (self->context.workspace);

  if (refuse_during_export (self))
    return GDK_EVENT_STOP;

  for (guint i = 0; i < sessions->len; i++)
    if (mw_session_has_unsaved_work (sessions->pdata[i]))
      {
        self->wants_to_quit = TRUE;
        ask_next (self);
        return GDK_EVENT_STOP;
      }

  return GDK_EVENT_PROPAGATE;
}

void
mw_window_init_closing (MwWindow *self)
{
  self->sessions_to_close = g_ptr_array_new_with_free_func (g_object_unref);
  mw_follow (self->context.workspace, "close-requested", on_session_close_requested, self);
  g_signal_connect (self, "close-request", G_CALLBACK (on_close_request), NULL);
}

void
mw_window_clear_closing (MwWindow *self)
{
  g_clear_object (&self->closing_session);
  g_clear_pointer (&self->sessions_to_close, g_ptr_array_unref);
}
