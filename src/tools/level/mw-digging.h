#pragma once

#include "mw-building.h"

/* One tile of a corridor. Two in a row with the same cell are an elevator. */
typedef struct
{
  MwPoint cell;
  MwFloor floor;
} MwDigStep;

/* A way between two places that changes little and turns seldom, within @area. It goes round things
 * that it would have to remove. NULL if there is none; else of MwDigStep, from @to back to @from.
 */
GArray *mw_dig_find_way (const MwMap *level, const MwRegion *hall, MwRect area, MwDigStep from,
                         MwDigStep to);
/* What @tile must become to be walked on @floor, keeping what it offers on the other. 0 if it has
 * to stay as it is, and cannot be walked there. */
guint8 mw_dig_get_tile (guint8 tile, MwFloor floor, gboolean is_built);
