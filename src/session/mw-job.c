#include "mw-job.h"

struct _MwJob
{
  GObject parent_instance;

  const MwJobKind *kind;
  gpointer owner;
  gpointer data;
  MwProgress progress;
  gboolean running;
};

G_DEFINE_FINAL_TYPE (MwJob, mw_job, G_TYPE_OBJECT)

static void
mw_job_finalize (GObject *object)
{
  g_object_unref (MW_JOB (object)->progress.cancellable);

  G_OBJECT_CLASS (mw_job_parent_class)->finalize (object);
}

static void
mw_job_class_init (MwJobClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mw_job_finalize;
}

static void
mw_job_init (MwJob *self)
{
  self->progress.cancellable = g_cancellable_new ();
}

static void
run_in_thread (GTask *task, gpointer source, gpointer task_data, GCancellable *cancellable)
{
  MwJob *self = source;
  GError *error = NULL;

  if (self->kind->work (self->data, &self->progress, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void
on_finished (GObject *source, GAsyncResult *result, gpointer unused)
{
  MwJob *self = MW_JOB (source);
  g_autoptr (GError) error = NULL;

  g_task_propagate_boolean (G_TASK (result), &error);
  self->running = FALSE;

  if (self->owner != NULL)
    self->kind->done (self->owner, self->data, error);
  if (self->kind->free_data != NULL)
    self->kind->free_data (self->data);
}

MwJob *
mw_job_start (const MwJobKind *kind, gpointer owner, gpointer data)
{
  MwJob *self = g_object_new (MW_TYPE_JOB, NULL);
  g_autoptr (GTask) task = g_task_new (self, NULL, on_finished, NULL);

  self->kind = kind;
  self->owner = owner;
  self->data = data;
  self->running = TRUE;
  g_task_run_in_thread (task, run_in_thread);
  return self;
}

void
mw_job_cancel (MwJob *self)
{
  g_cancellable_cancel (self->progress.cancellable);
}

void
mw_job_drop (MwJob *self)
{
  self->owner = NULL;
  mw_job_cancel (self);
  g_object_unref (self);
}

gboolean
mw_job_is_running (MwJob *self)
{
  return self->running && self->owner != NULL;
}

double
mw_job_get_fraction (MwJob *self)
{
  return mw_progress_get_fraction (&self->progress);
}
