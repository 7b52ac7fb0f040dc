#include "mw-job.h"

#include "mw-notify.h"

struct _MwJob
{
  GObject parent_instance;

  MwJobSpec spec;
  GObject *owner; /* NULL once it is done or dropped */
  MwProgress progress;
  char *label;
};

G_DEFINE_FINAL_TYPE (MwJob, mw_job, G_TYPE_OBJECT)

static guint writing_jobs;

static void
mw_job_finalize (GObject *object)
{
  g_object_unref (MW_JOB (object)->progress.cancellable);
  g_free (MW_JOB (object)->label);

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

  if (self->spec.work (self->spec.data, &self->progress, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static GObject *
leave_owner (MwJob *self)
{
  if (self->spec.slot != NULL)
    *self->spec.slot = NULL;
  self->spec.slot = NULL;

  return g_steal_pointer (&self->owner);
}

static void
on_owner_disposed (gpointer self, GObject *owner)
{
  leave_owner (self);
  mw_job_cancel (self);
}

static void
on_finished (GObject *source, GAsyncResult *result, gpointer kept_owner)
{
  MwJob *self = MW_JOB (source);
  const MwJobSpec *spec = &self->spec;
  g_autoptr (GTask) task = spec->task;
  g_autoptr (GError) error = NULL;
  GObject *owner = leave_owner (self);

  g_task_propagate_boolean (G_TASK (result), &error);
  if (owner != NULL)
    g_object_weak_unref (owner, on_owner_disposed, self);
  if (owner != NULL && spec->done != NULL)
    spec->done (owner, spec->data, error);
  if (task != NULL && error != NULL)
    g_task_return_error (task, g_steal_pointer (&error));
  else if (task != NULL)
    g_task_return_boolean (task, TRUE);

  if (spec->clear != NULL)
    spec->clear (spec->data);
  if (spec->size > 0)
    g_free (spec->data);

  writing_jobs -= spec->writes_files;
  g_clear_object (&kept_owner);
}

MwJob *
mw_job_start (gpointer owner, const MwJobSpec *spec)
{
  g_autoptr (MwJob) self = g_object_new (MW_TYPE_JOB, NULL);

  self->owner = owner != NULL ? owner : self;

  g_autoptr (GTask) task = g_task_new (self, self->progress.cancellable, on_finished,
                                       spec->writes_files ? g_object_ref (self->owner) : NULL);

  self->spec = *spec;
  if (spec->size > 0)
    self->spec.data = g_memdup2 (spec->data, spec->size);
  if (spec->slot != NULL)
    {
      g_clear_pointer (spec->slot, mw_job_drop);
      *spec->slot = self;
    }

  g_object_weak_ref (self->owner, on_owner_disposed, self);
  writing_jobs += spec->writes_files;
  g_task_set_check_cancellable (task, !spec->writes_files);
  g_task_run_in_thread (task, run_in_thread);
  if (spec->label != NULL)
    mw_job_show (self, spec->label);

  /* The task holds the job until it has ended. */
  return self;
}

gboolean
mw_job_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_boolean (G_TASK (result), error);
}

void
mw_job_cancel (MwJob *self)
{
  g_cancellable_cancel (self->progress.cancellable);
}

void
mw_job_drop (MwJob *self)
{
  if (self->owner != NULL)
    g_object_weak_unref (leave_owner (self), on_owner_disposed, self);
  mw_job_cancel (self);
}

gboolean
mw_job_is_running (MwJob *self)
{
  return self->owner != NULL;
}

double
mw_job_get_fraction (MwJob *self)
{
  return mw_progress_get_fraction (&self->progress);
}

GCancellable *
mw_job_get_cancellable (MwJob *self)
{
  return self->progress.cancellable;
}

gboolean
mw_job_writes_files (MwJob *self)
{
  return self->spec.writes_files;
}

const char *
mw_job_get_label (MwJob *self)
{
  return self->label;
}

void
mw_job_show (MwJob *self, const char *label)
{
  g_free (self->label);
  self->label = g_strdup (label);
  g_signal_emit_by_name (mw_notifier_get (), "job-started", self);
}

void
mw_job_wait_for_files (void)
{
  while (writing_jobs > 0)
    g_main_context_iteration (NULL, TRUE);
}
