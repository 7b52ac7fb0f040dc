#include "mw-region.h"

#include <string.h>

/* Returns the bounds of the cells of @area that are set in @mask, whose rows are @stride long. */
static MwRect
find_bounds (MwRect area, const guint8 *mask, int stride)
{
  MwRect bounds = { 0 };

  for (int y = 0; y < area.height; y++)
    {
      const guint8 *row = mask + y * stride;
      const guint8 *first = memchr (row, TRUE, area.width), *last = row + area.width - 1;

      if (first == NULL)
        continue;

      while (!*last)
        last--;
      bounds =
          mw_rect_union (bounds, MW_RECT (area.x + (first - row), area.y + y, last - first + 1, 1));
    }

  return bounds;
}

static MwRegion
from_rows (MwRect area, const guint8 *mask, int stride)
{
  MwRegion region = MW_REGION (find_bounds (area, mask, stride));
  MwRect bounds = region.bounds;

  if (mw_rect_is_empty (bounds))
    return region;

  region.mask = g_atomic_rc_box_alloc (mw_rect_area (bounds));
  for (int y = 0; y < bounds.height; y++)
    memcpy (region.mask + y * bounds.width,
            mask + (bounds.y - area.y + y) * stride + (bounds.x - area.x), bounds.width);

  if (memchr (region.mask, FALSE, mw_rect_area (bounds)) == NULL)
    g_clear_pointer (&region.mask, g_atomic_rc_box_release);

  return region;
}

MwRegion
mw_region_from_mask (MwRect area, const guint8 *mask)
{
  return from_rows (area, mask, area.width);
}

MwRegion
mw_region_from_cells (const GArray *cells)
{
  MwRect bounds = { 0 };

  MW_FOR_EACH_POINT (cell, cells)
    if (!mw_rect_contains (bounds, *cell))
      bounds = mw_rect_union (bounds, mw_rect_around (*cell, 0));

  /* The extra byte keeps the mask from being NULL when there are no cells. */
  g_autofree guint8 *mask = g_malloc0 (mw_rect_area (bounds) + 1);

  MW_FOR_EACH_POINT (cell, cells)
    mask[mw_rect_index (bounds, *cell)] = TRUE;

  return mw_region_from_mask (bounds, mask);
}

MwRegion
mw_region_new_ellipse (MwRect area)
{
  if (mw_rect_is_empty (area))
    return (MwRegion){ 0 };

  g_autofree guint8 *mask = g_malloc (mw_rect_area (area));
  /* The radii are reduced a little, or small ellipses would be square. */
  double across = area.width / 2.0 - 0.1, down = area.height / 2.0 - 0.1;

  MW_FOR_EACH_CELL (cell, MW_RECT (0, 0, area.width, area.height))
    {
      double x = (cell.x + 0.5 - area.width / 2.0) / across,
             y = (cell.y + 0.5 - area.height / 2.0) / down;
      gboolean is_on_axis =
          ABS (2 * cell.x + 1 - area.width) <= 1 || ABS (2 * cell.y + 1 - area.height) <= 1;

      mask[cell.y * area.width + cell.x] = is_on_axis || x * x + y * y <= 1;
    }

  return mw_region_from_mask (area, mask);
}

MwRegion
mw_region_copy (const MwRegion *region)
{
  return (MwRegion){ region->bounds,
                     region->mask != NULL ? g_atomic_rc_box_acquire (region->mask) : NULL };
}

void
mw_region_clear (MwRegion *region)
{
  g_clear_pointer (&region->mask, g_atomic_rc_box_release);
  region->bounds = MW_RECT (0, 0, 0, 0);
}

void
mw_region_take (MwRegion *region, MwRegion value)
{
  mw_region_clear (region);
  *region = value;
}

MwRegion
mw_region_move_to (const MwRegion *region, MwPoint corner)
{
  MwRegion moved = mw_region_copy (region);

  moved.bounds.x = corner.x;
  moved.bounds.y = corner.y;
  return moved;
}

MwRegion
mw_region_crop (const MwRegion *region, MwRect limits)
{
  MwRect bounds = region->bounds, kept = mw_rect_intersect (bounds, limits);

  if (mw_rect_is_empty (kept))
    return (MwRegion){ 0 };
  if (region->mask == NULL)
    return MW_REGION (kept);
  if (mw_rect_equal (kept, bounds))
    return mw_region_copy (region);

  return from_rows (kept, region->mask + (kept.y - bounds.y) * bounds.width + (kept.x - bounds.x),
                    bounds.width);
}

/* Sets the cells of @region to @value in @mask, which covers @area. */
static void
paint (guint8 *mask, MwRect area, const MwRegion *region, guint8 value)
{
  MW_FOR_EACH_CELL (cell, mw_rect_intersect (area, region->bounds))
    if (mw_region_contains (region, cell))
      mask[mw_rect_index (area, cell)] = value;
}

static MwRegion
combine (MwRect area, const MwRegion *a, const MwRegion *b, gboolean adds)
{
  if (mw_region_is_empty (b))
    return mw_region_copy (a);
  if (mw_rect_is_empty (area))
    return (MwRegion){ 0 };

  g_autofree guint8 *mask = g_malloc0 (mw_rect_area (area));

  paint (mask, area, a, TRUE);
  paint (mask, area, b, adds);
  return mw_region_from_mask (area, mask);
}

MwRegion
mw_region_add (const MwRegion *a, const MwRegion *b)
{
  return combine (mw_rect_union (a->bounds, b->bounds), a, b, TRUE);
}

MwRegion
mw_region_subtract (const MwRegion *a, const MwRegion *b)
{
  return combine (a->bounds, a, b, FALSE);
}

gboolean
mw_region_equal (const MwRegion *a, const MwRegion *b)
{
  if (!mw_rect_equal (a->bounds, b->bounds))
    return mw_region_is_empty (a) && mw_region_is_empty (b);

  return a->mask == b->mask
         || (a->mask != NULL && b->mask != NULL
             && memcmp (a->mask, b->mask, mw_rect_area (a->bounds)) == 0);
}
