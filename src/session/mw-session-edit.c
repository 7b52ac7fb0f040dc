/* Runs an edit as one step: at once if it is cheap, and otherwise on a snapshot in a thread. */

#include "mw-session-private.h"

#include "mw-notify.h"
#include "mw-object.h"

#include <errno.h>
#include <glib/gi18n.h>

typedef struct
{
  MwEdit *edit;
  MwMap *snapshot;
  MwState state; /* the state of which the snapshot is a copy */
  /* A campaign change can alter these without making a new state. */
  MwProperties properties;
} Editing;

static void
editing_clear (gpointer data)
{
  Editing *editing = data;

  g_clear_pointer (&editing->edit, mw_edit_free);
  g_clear_pointer (&editing->snapshot, mw_map_free);
  mw_properties_clear (&editing->properties);
}

static void
fail (GTask *task, const GError *error)
{
  if (!mw_is_cancelled (error))
    mw_notify_user ("%s", error->message);

  g_task_return_error (task, g_error_copy (error));
}

/* Takes @edit, whose changes are in the open transaction. */
static void
commit (MwSession *self, GTask *task, MwEdit *edit)
{
  if (!mw_toolbox_commit_step (self->toolbox, edit->label, &edit->outcome)
      && edit->if_unchanged != NULL)
    mw_notify_user ("%s", edit->if_unchanged);

  g_task_set_task_data (task, edit, (GDestroyNotify) mw_edit_free);
  g_task_return_boolean (task, TRUE);
}

static void
run_at_once (MwSession *self, GTask *task, MwEdit *edit)
{
  g_autoptr (GError) error = NULL;

  if (mw_edit_run (edit, mw_document_begin (self->document), NULL, &error))
    {
      commit (self, task, edit);
      return;
    }

  mw_edit_free (edit);
  mw_document_cancel (self->document);
  fail (task, error);
}

static void
notify_editing (MwSession *self)
{
  g_object_notify (G_OBJECT (self), "editing");
  g_object_notify (G_OBJECT (self), "busy");
}

/* @editing may be NULL if there is an @error. */
static void
end_long_edit (MwSession *self, Editing *editing, const GError *error)
{
  g_autoptr (GTask) task = g_steal_pointer (&self->edit_task);
  g_autoptr (GError) outdated = NULL;

  g_signal_handlers_disconnect_by_data (mw_job_get_cancellable (self->edit_job), self);
  mw_job_drop (self->edit_job);
  g_clear_object (&self->edit_job);
  mw_toolbox_set_blocked (self->toolbox, FALSE);

  g_assert (editing != NULL || error != NULL);
  if (error == NULL
      && (mw_document_is_editing (self->document)
          || mw_document_get_state (self->document) != editing->state
          || !mw_properties_equal (&mw_session_get_map (self)->properties, &editing->properties)))
    mw_fail (&outdated, MW_ERROR_OPTION, _ ("The map changed meanwhile, so the edit was left out"));

  if (error != NULL || outdated != NULL)
    fail (task, error != NULL ? error : outdated);
  else
    {
      mw_map_replace (mw_document_begin (self->document), g_steal_pointer (&editing->snapshot),
                      editing->edit->shift);
      commit (self, task, g_steal_pointer (&editing->edit));
    }

  mw_file_watcher_resume (self->watcher);
  mw_session_resume_save (self);
  notify_editing (self);
}

static gboolean
run_edit (gpointer data, MwProgress *progress, GError **error)
{
  Editing *editing = data;

  return mw_edit_run (editing->edit, editing->snapshot, progress, error);
}

static void
on_edit_finished (gpointer owner, gpointer data, const GError *error)
{
  end_long_edit (owner, data, error);
}

/* The edit ends at once. The thread may take a while to notice, but it only has the snapshot. */
static void
on_cancelled (MwSession *self, GCancellable *cancellable)
{
  g_autoptr (GError) error = NULL;

  g_cancellable_set_error_if_cancelled (cancellable, &error);
  end_long_edit (self, NULL, error);
}

static void
run_in_thread (MwSession *self, GTask *task, MwEdit *edit)
{
  Editing editing = { edit, mw_map_copy (mw_session_get_map (self)),
                      mw_document_get_state (self->document),
                      mw_properties_copy (&mw_session_get_map (self)->properties) };

  self->edit_task = g_object_ref (task);
  self->edit_job = g_object_ref (
      mw_job_start (self, &(MwJobSpec){ run_edit, on_edit_finished, editing_clear, &editing,
                                        sizeof editing, .label = edit->label }));
  mw_follow (mw_job_get_cancellable (self->edit_job), "cancelled", on_cancelled, self);

  mw_toolbox_set_blocked (self->toolbox, TRUE);
  mw_file_watcher_pause (self->watcher);
  notify_editing (self);
}

void
mw_session_edit_async (MwSession *self, MwEdit *edit, GAsyncReadyCallback callback, gpointer data)
{
  g_return_if_fail (MW_IS_SESSION (self) && edit != NULL);

  g_autoptr (GTask) task = g_task_new (self, NULL, callback, data);

  /* The callback must run before the next key, which may paste what this edit copies. */
  g_task_set_priority (task, G_PRIORITY_HIGH);

  if (self->closed || !mw_toolbox_finish_stroke (self->toolbox))
    {
      mw_edit_free (edit);
      g_task_return_new_error (task, G_IO_ERROR, G_IO_ERROR_BUSY, "%s", g_strerror (EBUSY));
    }
  else if (edit->cost <= MW_QUICK_CELLS)
    run_at_once (self, task, edit);
  else
    run_in_thread (self, task, edit);
}

MwEdit *
mw_session_edit_finish (MwSession *self, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (g_task_is_valid (result, self), NULL);

  return g_task_propagate_boolean (G_TASK (result), error) ? g_task_get_task_data (G_TASK (result))
                                                           : NULL;
}

void
mw_session_edit (MwSession *self, MwEdit *edit)
{
  mw_session_edit_async (self, edit, NULL, NULL);
}

gboolean
mw_session_is_editing (MwSession *self)
{
  return self->edit_task != NULL;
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
