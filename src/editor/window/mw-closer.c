#include "mw-closer.h"

#include "mw-closing.h"
#include "mw-notify.h"
#include "mw-object.h"

#include <glib/gi18n.h>

struct _MwCloser
{
  GObject parent_instance;

  GtkWindow *window;
  MwWorkspace *workspace;
  MwBusyBar *busy_bar;

  gboolean is_asking;
  MwSession *asked_session; /* NULL if the question is about all sessions, in order to quit */
  GPtrArray *waiting;       /* the sessions that wait for their turn */
  gboolean wants_to_quit;
};

G_DEFINE_FINAL_TYPE (MwCloser, mw_closer, G_TYPE_OBJECT)

static void ask_next (MwCloser *self);

/* A save is no reason to refuse, since quitting waits for it. */
static gboolean
refuse_during_export (MwCloser *self)
{
  const GPtrArray *sessions = mw_workspace_get_sessions (self->workspace);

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

/* The sessions delete their drafts but stay in the workspace, so their tabs are remembered. */
static void
quit (MwCloser *self)
{
  const GPtrArray *sessions = mw_workspace_get_sessions (self->workspace);

  for (guint i = 0; i < sessions->len; i++)
    mw_session_close (sessions->pdata[i]);

  /* The dialog that gave the answer must be allowed to close before its parent goes. */
  g_idle_add_full (G_PRIORITY_HIGH, destroy_window, g_object_ref (self->window), g_object_unref);
}

static void
on_confirmed (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = NULL;
  gboolean may_close = mw_confirm_closing_finish (result, &error);

  /* The window was destroyed, and the closer with it. */
  if (error != NULL)
    return;

  MwCloser *self = data;
  g_autoptr (MwSession) session = g_steal_pointer (&self->asked_session);

  self->is_asking = FALSE;
  if (may_close && session != NULL)
    {
      mw_workspace_close (self->workspace, session);
      ask_next (self);
      return;
    }

  g_ptr_array_set_size (self->waiting, 0);
  self->wants_to_quit = FALSE;
  if (may_close && !refuse_during_export (self))
    quit (self);
}

static void
ask_next (MwCloser *self)
{
  if (self->is_asking || (!self->wants_to_quit && self->waiting->len == 0))
    return;

  if (!self->wants_to_quit)
    self->asked_session = g_ptr_array_steal_index (self->waiting, 0);
  self->is_asking = TRUE;
  mw_confirm_closing_async (self->window, self->workspace, self->asked_session, on_confirmed, self);
}

static void
on_session_close_requested (MwCloser *self, MwSession *session)
{
  if (!mw_session_has_unsaved_work (session))
    mw_workspace_close (self->workspace, session);
  else if (session != self->asked_session && !g_ptr_array_find (self->waiting, session, NULL))
    {
      g_ptr_array_add (self->waiting, g_object_ref (session));
      ask_next (self);
    }
}

static gboolean
on_close_request (MwCloser *self)
{
  const GPtrArray *sessions = mw_workspace_get_sessions (self->workspace);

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

static void
mw_closer_dispose (GObject *object)
{
  MwCloser *self = MW_CLOSER (object);

  g_clear_object (&self->asked_session);
  g_clear_pointer (&self->waiting, g_ptr_array_unref);

  G_OBJECT_CLASS (mw_closer_parent_class)->dispose (object);
}

static void
mw_closer_class_init (MwCloserClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = mw_closer_dispose;
}

static void
mw_closer_init (MwCloser *self)
{
}

MwCloser *
mw_closer_new (GtkWindow *window, MwWorkspace *workspace, MwBusyBar *busy_bar)
{
  MwCloser *self = g_object_new (MW_TYPE_CLOSER, NULL);

  self->window = window;
  self->workspace = workspace;
  self->busy_bar = busy_bar;
  self->waiting = g_ptr_array_new_with_free_func (g_object_unref);
  mw_follow (workspace, "close-requested", on_session_close_requested, self);
  mw_follow (window, "close-request", on_close_request, self);
  return self;
}
