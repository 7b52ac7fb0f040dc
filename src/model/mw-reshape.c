#include "mw-reshape.h"

#include "mw-clip.h"

MwReshape
mw_reshape_to_size (const MwMap *map, int width, int height, MwPoint anchor)
{
  return mw_reshape_to_bounds (MW_RECT ((map->width - width) * anchor.x / 2,
                                        (map->height - height) * anchor.y / 2, width, height));
}

MwReshape
mw_reshape_splice (const MwMap *map, MwPoint at, MwPoint added)
{
  MwRect bounds = { 0, 0, map->width + added.x, map->height + added.y };

  /* At an edge there is nothing to stretch, so only the bounds change. */
  if ((added.x > 0 && at.x == 0) || (added.y > 0 && at.y == 0))
    return mw_reshape_to_bounds (MW_RECT (-added.x, -added.y, bounds.width, bounds.height));
  if ((added.x > 0 && at.x == map->width) || (added.y > 0 && at.y == map->height))
    return mw_reshape_to_bounds (bounds);

  return (MwReshape){ bounds, at, added };
}

MwRect
mw_map_find_content (const MwMap *map)
{
  const MwClipFuncs *funcs = mw_map_get_info (map)->clip_funcs;
  MwRect content = { 0 };

  MW_FOR_EACH_CELL (cell, mw_map_bounds (map))
    if (!mw_rect_contains (content, cell) && funcs->has_content (map, cell))
      content = mw_rect_union (content, mw_rect_between (cell, cell));

  return content;
}

/* Returns the old column or row of a new @index, after @added were inserted at @splice, or
 * MW_NO_CELL for an inserted one. With -@added, it converts an old @index to the new one. */
static int
unsplice (int index, int splice, int added)
{
  if (index < splice)
    return index;

  return index < splice + added ? MW_NO_CELL : index - added;
}

MwPoint
mw_reshape_get_source (const MwReshape *reshape, MwPoint cell)
{
  return MW_POINT (unsplice (cell.x + reshape->bounds.x, reshape->splice.x, reshape->added.x),
                   unsplice (cell.y + reshape->bounds.y, reshape->splice.y, reshape->added.y));
}

gboolean
mw_reshape_get_neighbours (const MwReshape *reshape, MwPoint cell, MwPoint sides[2])
{
  MwPoint source = mw_reshape_get_source (reshape, cell);
  gboolean across = source.x == MW_NO_CELL;

  sides[1] =
      across ? MW_POINT (reshape->splice.x, source.y) : MW_POINT (source.x, reshape->splice.y);
  sides[0] = mw_point_step (sides[1], across ? MW_SIDE_LEFT : MW_SIDE_TOP);
  return across || source.y == MW_NO_CELL;
}

gboolean
mw_reshape_move (const MwReshape *reshape, MwPoint *cell)
{
  MwPoint moved = { unsplice (cell->x, reshape->splice.x, -reshape->added.x),
                    unsplice (cell->y, reshape->splice.y, -reshape->added.y) };

  if (!mw_rect_contains (reshape->bounds, moved))
    return FALSE;

  *cell = mw_point_subtract (moved, mw_rect_corner (reshape->bounds));
  return TRUE;
}

gboolean
mw_reshape_cuts_off (const MwReshape *reshape, const MwMap *map, MwRole role)
{
  MwPoint cell;

  return mw_map_get_info (map)->clip_funcs->find_mark (map, role, &cell)
         && !mw_reshape_move (reshape, &cell);
}

void
mw_reshape_apply (const MwReshape *reshape, MwMap *map)
{
  const MwKindInfo *kind = mw_map_get_info (map);
  MwMap *reshaped =
      mw_map_new_filled (map->kind, reshape->bounds.width, reshape->bounds.height, kind->blank);

  MW_FOR_EACH_CELL (cell, mw_map_bounds (reshaped))
    if (mw_map_contains (map, mw_reshape_get_source (reshape, cell)))
      reshaped->cells[mw_map_index (reshaped, cell)] =
          mw_map_get (map, mw_reshape_get_source (reshape, cell));

  mw_map_copy_attributes (reshaped, map);
  kind->clip_funcs->reshaped (reshaped, map, reshape);
  mw_map_replace (map, reshaped, MW_POINT (-reshape->bounds.x, -reshape->bounds.y));
}
