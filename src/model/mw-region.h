#pragma once

#include "mw-geometry.h"

/* A region is a set of cells: a rectangle with an optional mask. A zeroed region is empty.
 *
 * A region is a value. Its mask never changes and is shared by copies, in any thread. A function
 * that returns a region by value returns a copy that must be cleared. */
typedef struct
{
  MwRect bounds; /* no larger than the cells need */
  guint8 *mask;  /* a byte for each cell of the bounds, TRUE inside; NULL if all are */
} MwRegion;

/* A rectangular region needs no clearing. */
#define MW_REGION(rect) ((MwRegion){ (rect), NULL })

#define MW_FOR_EACH_IN_REGION(cell, region) \
  MW_FOR_EACH_CELL (cell, (region)->bounds) \
    if (mw_region_contains ((region), cell))

/* @mask has a byte for each cell of @area, and is not kept. */
MwRegion mw_region_from_mask (MwRect area, const guint8 *mask);
/* @cells is an array of MwPoint. */
MwRegion mw_region_from_cells (const GArray *cells);
MwRegion mw_region_new_ellipse (MwRect area);
MwRegion mw_region_copy (const MwRegion *region);
void mw_region_clear (MwRegion *region);
/* Clears @region and makes it @value, which it takes. */
void mw_region_take (MwRegion *region, MwRegion value);

/* Returns a copy with the top left of its bounds at @corner. */
MwRegion mw_region_move_to (const MwRegion *region, MwPoint corner);
MwRegion mw_region_crop (const MwRegion *region, MwRect limits);
MwRegion mw_region_add (const MwRegion *a, const MwRegion *b);
MwRegion mw_region_subtract (const MwRegion *a, const MwRegion *b);
gboolean mw_region_equal (const MwRegion *a, const MwRegion *b);

static inline gboolean
mw_region_is_empty (const MwRegion *region)
{
  return mw_rect_is_empty (region->bounds);
}

static inline gboolean
mw_region_contains (const MwRegion *region, MwPoint cell)
{
  MwRect bounds = region->bounds;

  return mw_rect_contains (bounds, cell)
         && (region->mask == NULL
             || region->mask[(cell.y - bounds.y) * bounds.width + cell.x - bounds.x]);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MwRegion, mw_region_clear)
