#include "mw-map-motion.h"

#include "mw-clip.h"

/* All positions here are doubled: a cell's middle is odd, and a line between two cells is even. */

/* @added lines were inserted at @splice, or deleted there if it is negative. */
static int
splice_position (int position, int splice, int added, gboolean continues_after)
{
  if (position < 2 * splice || (position == 2 * splice && continues_after))
    return position;

  return MAX (position + 2 * added, 2 * splice + position % 2);
}

MwPoint
mw_map_motion_move_axis (const MwMapMotion *motion, MwPoint axis)
{
  const MwReshape *splice = &motion->splice;
  MwPoint positions = { 2 * motion->old_size.x + 1, 2 * motion->old_size.y + 1 };

  if (motion->transforms)
    axis = mw_transform_cell (motion->transform, positions, axis);

  return MW_POINT (
      splice_position (axis.x, splice->splice.x, splice->added.x, splice->continues_after)
          + 2 * motion->shift.x,
      splice_position (axis.y, splice->splice.y, splice->added.y, splice->continues_after)
          + 2 * motion->shift.y);
}

MwPoint
mw_map_motion_move_cell (const MwMapMotion *motion, MwPoint cell)
{
  MwPoint middle = mw_map_motion_move_axis (motion, MW_POINT (2 * cell.x + 1, 2 * cell.y + 1));

  return MW_POINT ((middle.x - 1) / 2, (middle.y - 1) / 2);
}

/* Shortens a span by the lines that were deleted at either of its ends. */
static void
trim_span (int *start, int *length, int splice, int added)
{
  int end = *start + *length, deleted_end = splice - MIN (added, 0);

  if (*start >= splice && *start < deleted_end)
    *start = deleted_end;
  if (end > splice && end <= deleted_end)
    end = splice;
  *length = end - *start;
}

static gboolean
is_in_spliced_region (const MwReshape *splice, const MwRegion *region, MwPoint cell)
{
  MwPoint sides[2];

  if (mw_reshape_get_neighbours (splice, cell, sides))
    return mw_region_contains (region, sides[0]) && mw_region_contains (region, sides[1]);

  return mw_region_contains (region, mw_reshape_get_source (splice, cell));
}

/* A map is flipped or rotated only while all or nothing is selected, so a mask never has to be. */
MwRegion
mw_map_motion_move_region (const MwMapMotion *motion, const MwRegion *region)
{
  MwReshape splice = { .splice = motion->splice.splice, .added = motion->splice.added };
  MwRect kept = region->bounds;

  trim_span (&kept.x, &kept.width, splice.splice.x, splice.added.x);
  trim_span (&kept.y, &kept.height, splice.splice.y, splice.added.y);
  if (mw_rect_is_empty (kept))
    return (MwRegion){ 0 };

  MwPoint last = { kept.x + kept.width - 1, kept.y + kept.height - 1 };
  MwRect bounds = mw_rect_between (mw_map_motion_move_cell (motion, mw_rect_corner (kept)),
                                   mw_map_motion_move_cell (motion, last));

  if (region->mask == NULL)
    return MW_REGION (bounds);
  if (bounds.width == region->bounds.width && bounds.height == region->bounds.height)
    return mw_region_move_to (region, mw_rect_corner (bounds));

  g_autofree guint8 *mask = g_malloc (mw_rect_area (bounds));
  gsize index = 0;

  MW_FOR_EACH_CELL (cell, bounds)
    mask[index++] = is_in_spliced_region (&splice, region, mw_point_subtract (cell, motion->shift));

  return mw_region_from_mask (bounds, mask);
}
