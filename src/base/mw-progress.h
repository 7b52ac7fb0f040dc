#pragma once

#include <gio/gio.h>

/* Shared between long work and the thread that watches it. NULL stands for nobody watching. */
typedef struct
{
  GCancellable *cancellable;
  int permille; /* atomic */
} MwProgress;

/* Returns FALSE once the work is cancelled. */
gboolean mw_progress_report (MwProgress *progress, gsize done, gsize total, GError **error);
double mw_progress_get_fraction (const MwProgress *progress);

/* For inner loops: reports only now and then. */
static inline gboolean
mw_progress_tick (MwProgress *progress, gsize done, gsize total, GError **error)
{
  return (done & 0x3fff) != 0 || mw_progress_report (progress, done, total, error);
}
