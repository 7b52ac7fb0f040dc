#pragma once

#include <gio/gio.h>

/* A worker thread reports to this, and another thread reads it. Reporting to NULL does nothing. */
typedef struct
{
  GCancellable *cancellable;
  int permille; /* atomic */
} MwProgress;

/* Returns FALSE once the work is cancelled. */
gboolean mw_progress_report (MwProgress *progress, gsize done, gsize total, GError **error);
double mw_progress_get_fraction (const MwProgress *progress);

/* Reports only every 16,384th step, so it is cheap enough for inner loops. */
static inline gboolean
mw_progress_tick (MwProgress *progress, gsize done, gsize total, GError **error)
{
  return (done & 0x3fff) != 0 || mw_progress_report (progress, done, total, error);
}
