#pragma once

#include "mw-progress.h"
#include "mw-run.h"

/* A playtest gives up after simulating this many frames, failed attempts included. */
#define MW_PLAYTEST_MAX_FRAMES 30000000

/* Plays @level along its route with the easiest moves that work, the same way each time. A run that
 * does not finish goes as far as it got. Returns NULL only when cancelled. */
MwRun *mw_playtest (const MwMap *level, MwProgress *progress, GError **error);
