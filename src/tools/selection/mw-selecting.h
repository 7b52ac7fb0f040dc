#pragma once

#include "mw-flood.h"

/* Regions that the user means by a click or a gesture. */

typedef enum
{
  MW_SELECT_ANEW,
  MW_SELECT_MORE,
  MW_SELECT_LESS
} MwSelectHow;

MwRegion mw_select_combine (const MwRegion *old, const MwRegion *chosen, MwSelectHow how);
/* In a level, the touching tiles of one terrain with the things on them; in a maze, all that can
 * be walked to. */
MwRegion mw_select_connected (const MwMap *map, MwPoint cell, MwProgress *progress);
/* Every tile like that at @cell, a thing on either floor; in a maze, every cell with as many exits.
 */
MwRegion mw_select_all_like (const MwMap *map, MwPoint cell);
/* The cells that @path, of MwVector, passes or encloses. */
MwRegion mw_select_enclosed (const MwMap *map, const GArray *path);
