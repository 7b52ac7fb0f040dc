#include "mw-job.h"

struct _MwJob
{
  GObject parent_instance;

  const MwJobKind *kind;
  GObject *owner; /* NULL once it is done or dropped */
  gpointer data;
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

  if (self->kind->work (self->data, &self->progress, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void
on_owner_disposed (gpointer data, GObject *owner)
{
  MwJob *self = data;

  self->owner = NULL;
  mw_job_cancel (self);
}

static GObject *
take_owner (MwJob *self)
{
  if (self->owner != NULL)
    g_object_weak_unref (self->owner, on_owner_disposed, self);

  return g_steal_pointer (&self->owner);
}

static void
on_finished (GObject *source, GAsyncResult *result, gpointer kept_owner)
{
  MwJob *self = MW_JOB (source);
  g_autoptr (GError) error = NULL;
  GObject *owner = take_owner (self);

  g_task_propagate_boolean (G_TASK (result), &error);
  if (owner != NULL)
    self->kind->done (owner, self->data, error);
  if (self->kind->free_data != NULL)
    self->kind->free_data (self->data);

  writing_jobs -= self->kind->writes_files;
  g_clear_object (&kept_owner);
}

MwJob *
mw_job_start (const MwJobKind *kind, gpointer owner, gpointer data)
{
  MwJob *self = g_object_new (MW_TYPE_JOB, NULL);
  g_autoptr (GTask) task =
      g_task_new (self, NULL, on_finished, kind->writes_files ? g_object_ref (owner) : NULL);

  self->kind = kind;
  self->owner = owner;
  self->data = data;
  writing_jobs += kind->writes_files;
  g_object_weak_ref (owner, on_owner_disposed, self);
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
  take_owner (self);
  mw_job_cancel (self);
  g_object_unref (self);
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
  return self->kind->writes_files;
}

const char *
mw_job_get_label (MwJob *self)
{
  return self->label;
}

void
mw_job_set_label (MwJob *self, const char *label)
{
  g_free (self->label);
  self->label = g_strdup (label);
}

void
mw_job_wait_for_files (void)
{
  while (writing_jobs > 0)
    g_main_context_iteration (NULL, TRUE);
}
