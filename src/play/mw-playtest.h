#pragma once

#include "mw-progress.h"
#include "mw-run.h"

/* It gives up after simulating so many frames. */
#define MW_PLAYTEST_MAX_FRAMES 30000000

/* Plays @level along its route, with the easiest moves that work; the same way each time. A run
 * that does not finish goes as far as it got. NULL only when cancelled. */
MwRun *mw_playtest (const MwMap *level, MwProgress *progress, GError **error);
