#include "mw-progress.h"

gboolean
mw_progress_report (MwProgress *progress, gsize done, gsize total, GError **error)
{
  if (progress == NULL)
    return TRUE;

  g_atomic_int_set (&progress->permille,
                    (int) ((guint64) MIN (done, total) * 1000 / MAX (total, 1)));
  return !g_cancellable_set_error_if_cancelled (progress->cancellable, error);
}

double
mw_progress_get_fraction (const MwProgress *progress)
{
  return g_atomic_int_get (&progress->permille) / 1000.0;
}
