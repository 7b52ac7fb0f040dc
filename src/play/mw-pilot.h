#pragma once

#include "mw-body.h"
#include "mw-level-search.h"

/* The pilot works the controls like a person: it turns the view at a human speed, and presses the
 * keys that lead somewhere. Its positions are x and z in the game's units. */

MwVector mw_pilot_locate (MwPoint cell);
MwVector mw_pilot_get_position (const MwBody *body);
/* Returns the distance from @body to the middle of @cell, whatever their heights. */
double mw_pilot_measure_distance (const MwBody *body, MwPoint cell);
/* Returns the yaw that looks along @direction. */
double mw_pilot_get_bearing (MwVector direction);

/* Returns controls that press no key and turn the view towards these angles. */
MwControls mw_pilot_look (const MwBody *body, double yaw, double pitch);
/* Returns the keys that push most nearly along @direction, for a view at @yaw. */
MwKeys mw_pilot_choose_keys (double yaw, MwVector direction);
/* Faces @target, and runs once it is ahead. */
MwControls mw_pilot_run_to (const MwBody *body, MwVector target);

gboolean mw_pilot_stands_at (const MwBody *body, int height);
/* Returns whether it can run straight to @target, clear of walls, edges and thorns by @margin. */
gboolean mw_pilot_has_clear_run (const MwBody *body, const MwWorld *world, MwVoxel target,
                                 double margin);

static inline MwVector
mw_vector_between (MwVector from, MwVector to)
{
  return MW_VECTOR (to.x - from.x, to.y - from.y);
}
