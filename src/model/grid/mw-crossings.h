/* In a weave, a passage may run under a straight one that crosses it. The cell of such a crossing
 * has no walls, and belongs to the upper passage. The lower one joins the cells on either side.
 *
 * A crossing has no mark, and each of its four neighbours is an open cell that is no crossing. */

#pragma once

#include "mw-grid.h"

/* A crossing is named after the direction of its upper passage. These are also its cell's bytes. */
typedef enum
{
  MW_NO_CROSSING = 0,
  MW_CROSSING_ACROSS = 0x10,
  MW_CROSSING_DOWN = 0x20
} MwCrossing;

static inline MwCrossing
mw_grid_get_crossing (const MwMap *maze, MwPoint cell)
{
  return mw_map_get_grid (maze)->has_crossings && mw_map_contains (maze, cell)
             ? mw_map_get (maze, cell) & (MW_CROSSING_ACROSS | MW_CROSSING_DOWN)
             : MW_NO_CROSSING;
}

/* Returns whether the passage through @side of @crossing is the lower one. */
static inline gboolean
mw_crossing_is_under (MwCrossing crossing, MwSide side)
{
  return crossing == (mw_side_is_vertical (side) ? MW_CROSSING_DOWN : MW_CROSSING_ACROSS);
}

gboolean mw_grid_can_cross (const MwMap *weave, MwPoint cell);
/* Opens all four walls. @cell must have passed mw_grid_can_cross(). */
void mw_grid_add_crossing (MwMap *weave, MwPoint cell, MwCrossing crossing);
/* Keeps the upper passage and closes the lower one. Does nothing where there is no crossing. */
void mw_grid_remove_crossing (MwMap *maze, MwPoint cell);
