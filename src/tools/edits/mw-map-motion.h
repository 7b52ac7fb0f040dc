#pragma once

#include "mw-region.h"
#include "mw-reshape.h"

/* A motion says where the content of a map went when the whole map was resized, flipped or rotated,
 * so that the selection, the mirror axis and the cursor can follow. A zeroed one moves nothing. */
typedef struct
{
  MwPoint old_size;

  /* These are applied in this order. */
  gboolean transforms;
  MwTransform transform;
  MwReshape splice; /* Only its inserted or deleted rows and columns count. */
  MwPoint shift;
} MwMapMotion;

/* A deleted cell maps to the one that took its place. The result may be off the map. */
MwPoint mw_map_motion_move_cell (const MwMapMotion *motion, MwPoint cell);
/* @axis is twice a position, so that it can lie in a cell or between two. */
MwPoint mw_map_motion_move_axis (const MwMapMotion *motion, MwPoint axis);
/* New cells between two cells of @region belong to the result. */
MwRegion mw_map_motion_move_region (const MwMapMotion *motion, const MwRegion *region);
