#pragma once

#include "mw-map.h"

/* A change of size: a new frame around the map, or a row or a column more or less. */
struct _MwReshape
{
  MwRect bounds;            /* in the old map's cells; its size is the new one */
  MwPoint splice;           /* where columns and rows are put in or taken out */
  MwPoint added;            /* how many; negative to take them out */
  gboolean continues_after; /* new lines belong with those after them, not before */
};

#define MW_NO_CELL G_MININT

static inline MwReshape
mw_reshape_to_frame (MwRect bounds)
{
  return (MwReshape){ bounds };
}

/* @anchor is 0, 1 or 2 on each axis: the old content stays at the start, the middle or the end. */
MwReshape mw_reshape_to_size (const MwMap *map, int width, int height, MwPoint anchor);
MwReshape mw_reshape_splice (const MwMap *map, MwPoint at, MwPoint added);
/* The smallest frame that holds all that is drawn. Empty if there is nothing. */
MwRect mw_map_find_content (const MwMap *map);

/* The old cell that a new one shows. It is off the old map where the frame is, and has MW_NO_CELL
 * on an axis where it was put in. */
MwPoint mw_reshape_get_source (const MwReshape *reshape, MwPoint cell);
/* For a new cell that was put in: the old ones before and after it. FALSE for any other. */
gboolean mw_reshape_get_parted (const MwReshape *reshape, MwPoint cell, MwPoint sides[2]);
/* FALSE if the old @cell is cut off. */
gboolean mw_reshape_move (const MwReshape *reshape, MwPoint *cell);
gboolean mw_reshape_cuts_off (const MwReshape *reshape, const MwMap *map, MwRole role);

/* The new size must have passed mw_kind_check_size(). */
void mw_reshape_apply (const MwReshape *reshape, MwMap *map);
