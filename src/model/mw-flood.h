#pragma once

#include "mw-map.h"
#include "mw-progress.h"
#include "mw-region.h"

/* Returns whether a flood fill spreads from @from through @side. The cell there is on the map. */
typedef gboolean (*MwFloodFunc) (MwPoint from, MwSide side, gconstpointer data);

/* Returns the cells that a flood fill from @cell reaches, or only some if it is cancelled. */
MwRegion mw_map_flood (const MwMap *map, MwPoint cell, MwFloodFunc spreads, gconstpointer data,
                       MwProgress *progress);

/* @mask has a byte for each cell of @bounds. If it is set at @start, this clears all that is
 * connected to @start, makes @cells a list of those MwPoints, and returns TRUE. */
gboolean mw_mask_take_component (guint8 *mask, MwRect bounds, MwPoint start, gboolean diagonally,
                                 GArray *cells);
