#pragma once

#include "mw-level-search.h"
#include "mw-run.h"

/* A playtest gives up after simulating this many frames, failed attempts included. */
#define MW_PLAYTEST_MAX_FRAMES 30000000

/* Plays @level along its route with the easiest moves that work, the same way each time. A run that
 * does not finish goes as far as it got. Returns NULL only when cancelled. */
MwRun *mw_playtest (const MwMap *level, MwProgress *progress, GError **error);
/* Does the same, and adds an MwJump to @avoided for each move that did not work. */
MwRun *mw_playtest_avoiding (const MwMap *level, GArray *avoided, MwProgress *progress,
                             GError **error);

/* Returns the MwWaypoints of a route that makes none of the moves in @avoided. The array is empty
 * if there is no such route. Returns NULL only when cancelled. */
GArray *mw_find_route_to_finish (const MwWorld *world, MwVoxel from, const GArray *avoided,
                                 MwProgress *progress, GError **error);
