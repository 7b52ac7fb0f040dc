#pragma once

#include "mw-body.h"
#include "mw-level-search.h"

/* A player's hands: they turn the view at a person's speed, and press the keys that lead somewhere.
 * Places are x and z in the game's units. */

MwVector mw_pilot_locate (MwPoint cell);
MwVector mw_pilot_get_position (const MwBody *body);
/* The yaw that looks along @direction. */
double mw_pilot_get_bearing (MwVector direction);

/* No keys, and the view on its way to these angles. */
MwControls mw_pilot_look (const MwBody *body, double yaw, double pitch);
/* Those that push most nearly along @direction, for a view at @yaw. */
MwKeys mw_pilot_choose_keys (double yaw, MwVector direction);
/* Faces @target, and runs once it is ahead. */
MwControls mw_pilot_run_to (const MwBody *body, MwVector target);

/* Whether the body stands on the ground of @height. */
gboolean mw_pilot_stands_at (const MwBody *body, int height);
/* Whether it can run straight to the middle of @footing, clear of walls, edges and thorns by
 * @margin. */
gboolean mw_pilot_has_clear_run (const MwBody *body, const MwWorld *world, MwVoxel footing,
                                 double margin);

static inline MwVector
mw_vector_between (MwVector from, MwVector to)
{
  return MW_VECTOR (to.x - from.x, to.y - from.y);
}

static inline double
mw_vector_length (MwVector vector)
{
  return sqrt (vector.x * vector.x + vector.y * vector.y);
}
