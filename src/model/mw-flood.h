#pragma once

#include "mw-map.h"
#include "mw-progress.h"
#include "mw-region.h"

/* Whether a flood goes on from @from to its neighbour on @side, which is on the map. */
typedef gboolean (*MwSpreads) (MwPoint from, MwSide side, gconstpointer data);

/* The cells that a flood from @cell reaches; only some of them if it is cancelled. */
MwRegion mw_map_flood (const MwMap *map, MwPoint cell, MwSpreads spreads, gconstpointer data,
                       MwProgress *progress);
