/* Runs an edit as one step: at once if it is cheap, and otherwise on a snapshot in a thread. */

#include "mw-session-private.h"

#include "mw-notify.h"
#include "mw-object.h"

#include <glib/gi18n.h>

typedef struct
{
  MwEdit *edit;
  MwEditedFunc done; /* or NULL */
  MwMap *snapshot;
  MwState state; /* the state of which the snapshot is a copy */
  /* A campaign change can alter these without making a new state. */
  MwProperties properties;
} Editing;

static void
editing_clear (gpointer data)
{
  Editing *editing = data;

  mw_edit_free (editing->edit);
  g_clear_pointer (&editing->snapshot, mw_map_free);
  mw_properties_clear (&editing->properties);
}

/* The changes of @edit are in the open transaction. */
static void
commit (MwSession *self, MwEdit *edit, MwEditedFunc done)
{
  mw_underlay_expect_motion (self->underlay, &edit->outcome.motion);

  gboolean is_step = mw_toolbox_commit_step (self->toolbox, edit->label, &edit->outcome);

  mw_underlay_expect_motion (self->underlay, NULL);
  if (!is_step && edit->if_unchanged != NULL)
    mw_notify_user ("%s", edit->if_unchanged);
  if (done != NULL)
    done (edit);
}

static void
run_at_once (MwSession *self, MwEdit *edit, MwEditedFunc done)
{
  g_autoptr (GError) error = NULL;

  if (mw_edit_run (edit, mw_document_begin (self->document), NULL, &error))
    commit (self, edit, done);
  else
    {
      mw_document_cancel (self->document);
      mw_notify_user ("%s", error->message);
    }

  mw_edit_free (edit);
}

static void
notify_editing (MwSession *self)
{
  /* A handler may release the session. */
  g_autoptr (MwSession) book = NULL;

  g_set_object (&book, self->book.session);
  g_object_notify (G_OBJECT (self), "editing");
  g_object_notify (G_OBJECT (self), "busy");
  if (book != NULL)
    g_object_notify (G_OBJECT (book), "busy");
}

static void
commit_snapshot (MwSession *self, Editing *editing)
{
  if (mw_document_is_editing (self->document)
      || mw_document_get_state (self->document) != editing->state
      || !mw_properties_equal (&mw_session_get_map (self)->properties, &editing->properties))
    {
      mw_notify_user (_ ("The map changed meanwhile, so the edit was left out"));
      return;
    }

  mw_map_replace (mw_document_begin (self->document), g_steal_pointer (&editing->snapshot),
                  editing->edit->outcome.motion.shift);
  commit (self, editing->edit, editing->done);
}

/* @editing is NULL if the edit was cancelled. */
static void
end_long_edit (gpointer owner, gpointer editing, const GError *error)
{
  MwSession *self = owner;
  g_autoptr (MwJob) job = g_steal_pointer (&self->edit_job);

  g_signal_handlers_disconnect_by_data (mw_job_get_cancellable (job), self);
  mw_job_drop (job);
  mw_toolbox_set_blocked (self->toolbox, FALSE);

  if (error != NULL && !mw_is_cancelled (error))
    mw_notify_user ("%s", error->message);
  else if (error == NULL && editing != NULL)
    commit_snapshot (self, editing);

  mw_file_watcher_resume (self->watcher);
  mw_session_resume_save (self);
  if (self->book.session != NULL)
    mw_session_resume_save (self->book.session);
  notify_editing (self);
}

static gboolean
run_edit (gpointer data, MwProgress *progress, GError **error)
{
  Editing *editing = data;

  return mw_edit_run (editing->edit, editing->snapshot, progress, error);
}

/* The edit ends at once. The thread may take a while to notice, but it only has the snapshot. */
static void
on_cancelled (MwSession *self)
{
  end_long_edit (self, NULL, NULL);
}

static void
run_in_thread (MwSession *self, MwEdit *edit, MwEditedFunc done)
{
  Editing editing = { edit, done, mw_map_copy (mw_session_get_map (self)),
                      mw_document_get_state (self->document),
                      mw_properties_copy (&mw_session_get_map (self)->properties) };

  self->edit_job = g_object_ref (
      mw_job_start (self, &(MwJobSpec){ run_edit, end_long_edit, editing_clear, &editing,
                                        sizeof editing, .label = edit->label }));
  mw_follow (mw_job_get_cancellable (self->edit_job), "cancelled", on_cancelled, self);

  mw_toolbox_set_blocked (self->toolbox, TRUE);
  mw_file_watcher_pause (self->watcher);
  notify_editing (self);
}

void
mw_session_edit_full (MwSession *self, MwEdit *edit, MwEditedFunc done)
{
  g_return_if_fail (MW_IS_SESSION (self) && edit != NULL);

  if (self->closed || !mw_toolbox_finish_stroke (self->toolbox))
    mw_edit_free (edit);
  else if (edit->cost <= MW_QUICK_CELLS)
    run_at_once (self, edit, done);
  else
    run_in_thread (self, edit, done);
}

void
mw_session_edit (MwSession *self, MwEdit *edit)
{
  mw_session_edit_full (self, edit, NULL);
}

gboolean
mw_session_is_editing (MwSession *self)
{
  return self->edit_job != NULL;
}

gboolean
mw_session_awaits_edit (MwSession *self)
{
  return mw_session_is_editing (self)
         || (self->open_maze != NULL && mw_session_is_editing (self->open_maze));
}

gboolean
mw_session_cancel_edit (MwSession *self)
{
  if (self->edit_job == NULL)
    return FALSE;

  g_autoptr (MwJob) job = g_object_ref (self->edit_job);

  mw_job_cancel (job);
  return TRUE;
}
