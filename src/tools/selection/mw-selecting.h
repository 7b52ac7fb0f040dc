/* Finds the regions that the Wand and the Lasso select. */

#pragma once

#include "mw-map.h"
#include "mw-region.h"

/* Returns all cells that are like @cell, such as every knight, or every cell with two exits. */
MwRegion mw_select_all_like (const MwMap *map, MwPoint cell);
/* Returns the cells that @path, an array of MwVector, passes or encloses. */
MwRegion mw_select_enclosed (const MwMap *map, const GArray *path);
