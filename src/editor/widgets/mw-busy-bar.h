#pragma once

#include "mw-job.h"

#include <adwaita.h>

/* Shows the progress of jobs that last more than a moment, and offers to cancel them. */
#define MW_TYPE_BUSY_BAR (mw_busy_bar_get_type ())
G_DECLARE_FINAL_TYPE (MwBusyBar, mw_busy_bar, MW, BUSY_BAR, AdwBin)

/* @job must have a label. */
void mw_busy_bar_watch (MwBusyBar *self, MwJob *job);
gboolean mw_busy_bar_is_writing_files (MwBusyBar *self);
