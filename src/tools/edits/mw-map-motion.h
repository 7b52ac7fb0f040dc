#pragma once

#include "mw-region.h"
#include "mw-reshape.h"

/* Says where the content of a map went in a resize, a flip or a rotation of the whole map, so that
 * the selection, the mirror axis and the cursor can go with it. Zeroed, it moves nothing. */
typedef struct
{
  MwPoint old_size;

  /* These happen in this order. */
  gboolean turns;
  MwTurn turn;
  MwReshape splice; /* only its inserted or deleted rows and columns count, not its frame */
  MwPoint shift;
} MwMapMotion;

/* A cell that was deleted gives way to the one that took its place. The result may be off the map.
 */
MwPoint mw_map_motion_move_cell (const MwMapMotion *motion, MwPoint cell);
/* @axis is twice a position, so that it can lie in a cell or between two. */
MwPoint mw_map_motion_move_axis (const MwMapMotion *motion, MwPoint axis);
/* New cells between two cells of @region belong to the result. */
MwRegion mw_map_motion_move_region (const MwMapMotion *motion, const MwRegion *region);
