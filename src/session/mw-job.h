#pragma once

#include "mw-progress.h"

/* Work in a thread, so that the window never waits. */
#define MW_TYPE_JOB (mw_job_get_type ())
G_DECLARE_FINAL_TYPE (MwJob, mw_job, MW, JOB, GObject)

typedef struct
{
  /* In the thread. It reads its input from @data, a snapshot, and leaves its results there. */
  gboolean (*work) (gpointer data, MwProgress *progress, GError **error);
  /* Back in the main loop, unless the job was dropped. */
  void (*done) (gpointer owner, gpointer data, const GError *error);
  GDestroyNotify free_data; /* optional */
  /* It keeps its owner alive, and the program does not end before it. */
  gboolean writes_files;
} MwJobKind;

/* @owner is a GObject. The job is dropped when that is disposed. */
MwJob *mw_job_start (const MwJobKind *kind, gpointer owner, gpointer data);
/* The owner hears of it through a G_IO_ERROR_CANCELLED, unless the work was done by then. */
void mw_job_cancel (MwJob *self);
/* Cancels and unrefs; the owner hears nothing more. */
void mw_job_drop (MwJob *self);
GCancellable *mw_job_get_cancellable (MwJob *self);
gboolean mw_job_is_running (MwJob *self);
gboolean mw_job_writes_files (MwJob *self);
/* 0 while it is not known. */
double mw_job_get_fraction (MwJob *self);
/* What it does, for a progress bar. */
const char *mw_job_get_label (MwJob *self);
void mw_job_set_label (MwJob *self, const char *label);

/* Runs the main loop until no job writes files. */
void mw_job_wait_for_files (void);

static inline gboolean
mw_is_cancelled (const GError *error)
{
  return g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}
