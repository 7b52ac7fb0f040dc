#pragma once

#include "mw-map.h"
#include "mw-progress.h"
#include "mw-region.h"

/* Returns whether a flood fill spreads from @from to its neighbour on @side, which is on the
 * map. */
typedef gboolean (*MwFloodFunc) (MwPoint from, MwSide side, gconstpointer data);

/* Returns the cells that a flood fill from @cell reaches, or only some if it is cancelled. */
MwRegion mw_map_flood (const MwMap *map, MwPoint cell, MwFloodFunc spreads, gconstpointer data,
                       MwProgress *progress);
