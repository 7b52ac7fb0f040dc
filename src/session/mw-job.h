/* A job runs slow work in a thread, with progress and cancellation, so the window never waits. */

#pragma once

#include "mw-progress.h"

#define MW_TYPE_JOB (mw_job_get_type ())
G_DECLARE_FINAL_TYPE (MwJob, mw_job, MW, JOB, GObject)

/* The arguments of mw_job_start(). Only @work is required. */
typedef struct
{
  /* This runs in the thread. It reads its input from @data and leaves its results there. */
  gboolean (*work) (gpointer data, MwProgress *progress, GError **error);
  /* This runs in the main loop afterwards, unless the job was dropped. */
  void (*done) (gpointer owner, gpointer data, const GError *error);
  /* This runs last in every case, and releases what @data holds. */
  GDestroyNotify clear;
  gpointer data;
  /* If a size is given, the job works on its own copy of @data, which can thus be on the stack. */
  gsize size;

  /* This field of the owner points to the job until it ends, and is NULL again by the time that
   * @done runs. A job that is in the slot already is dropped. */
  MwJob **slot;
  /* A job with a label is shown to the user, with its progress and a Cancel button. */
  const char *label;
  /* A job that writes files keeps its owner alive, and the program does not end before it. */
  gboolean writes_files;
  /* The job takes this task, and returns its outcome through it after @done. */
  GTask *task;
} MwJobSpec;

/* The job is dropped when @owner, a GObject, is disposed. A job that nobody waits for may have NULL
 * as its owner. The caller does not own the result, which is valid until the job ends. */
MwJob *mw_job_start (gpointer owner, const MwJobSpec *spec);
/* Returns the outcome of a job to the callback of its task. */
gboolean mw_job_finish (GAsyncResult *result, GError **error);
/* The @done callback gets G_IO_ERROR_CANCELLED, unless the job has already written its files. */
void mw_job_cancel (MwJob *self);
/* Cancels the job and empties its slot. Its @done callback will not run. */
void mw_job_drop (MwJob *self);
/* Shows a job that was started without a label. */
void mw_job_show (MwJob *self, const char *label);

GCancellable *mw_job_get_cancellable (MwJob *self);
gboolean mw_job_is_running (MwJob *self);
gboolean mw_job_writes_files (MwJob *self);
/* Returns 0 while the progress is unknown. */
double mw_job_get_fraction (MwJob *self);
const char *mw_job_get_label (MwJob *self);

/* Runs the main loop until no job writes files. */
void mw_job_wait_for_files (void);

static inline gboolean
mw_is_cancelled (const GError *error)
{
  return g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}
