#pragma once

#include "mw-map.h"

/* Describes a change of size: new bounds for the map, or rows or columns inserted or removed. */
struct _MwReshape
{
  MwRect bounds;            /* in the old map's cells; its size is the new one */
  MwPoint splice;           /* where columns and rows are inserted or removed */
  MwPoint added;            /* how many; negative to remove them */
  gboolean continues_after; /* new lines belong with those after them, not before */
};

#define MW_NO_CELL G_MININT

static inline MwReshape
mw_reshape_to_bounds (MwRect bounds)
{
  return (MwReshape){ bounds };
}

/* @anchor is 0, 1 or 2 on each axis: the old content stays at the start, the middle or the end. */
MwReshape mw_reshape_to_size (const MwMap *map, int width, int height, MwPoint anchor);
MwReshape mw_reshape_splice (const MwMap *map, MwPoint at, MwPoint added);
/* Returns the smallest rectangle that holds all that is drawn, or an empty one. */
MwRect mw_map_find_content (const MwMap *map);

/* Returns the old cell that the new @cell shows. It is off the old map where the bounds have grown,
 * and has MW_NO_CELL on an axis where @cell was inserted. */
MwPoint mw_reshape_get_source (const MwReshape *reshape, MwPoint cell);
/* If @cell was inserted, gets the old cells before and after it. Otherwise returns FALSE. */
gboolean mw_reshape_get_neighbours (const MwReshape *reshape, MwPoint cell, MwPoint sides[2]);
/* Converts an old @cell to its new position. Returns FALSE if it is cut off. */
gboolean mw_reshape_move (const MwReshape *reshape, MwPoint *cell);
gboolean mw_reshape_cuts_off (const MwReshape *reshape, const MwMap *map, MwRole role);

/* The new size must have passed mw_kind_check_size(). */
void mw_reshape_apply (const MwReshape *reshape, MwMap *map);
