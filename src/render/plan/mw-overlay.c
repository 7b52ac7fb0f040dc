#include "mw-overlay.h"

#include "mw-paint-private.h"

#include <math.h>

#define MIN_DETAIL 4.0 /* pixels */

void
mw_overlay_add_cells (const MwOverlay *overlay, MwRect cells)
{
  MwVector corner = mw_viewport_to_pixel (overlay->view, MW_VECTOR (cells.x, cells.y));

  cairo_rectangle (overlay->cr, floor (corner.x), floor (corner.y),
                   ceil (cells.width * overlay->view->cell),
                   ceil (cells.height * overlay->view->cell));
}

void
mw_overlay_show_bounds (const MwOverlay *overlay, const MwMap *map, MwRect bounds)
{
  MwRect kept = mw_rect_intersect (bounds, mw_map_bounds (map));

  cairo_save (overlay->cr);
  cairo_set_fill_rule (overlay->cr, CAIRO_FILL_RULE_EVEN_ODD);
  mw_overlay_add_cells (overlay, mw_map_bounds (map));
  mw_overlay_add_cells (overlay, kept);
  mw_cairo_fill (overlay->cr, 0xe01b24, 0.5);
  mw_overlay_add_cells (overlay, bounds);
  mw_overlay_add_cells (overlay, kept);
  mw_cairo_fill (overlay->cr, MW_ACCENT, 0.25);
  cairo_restore (overlay->cr);
  mw_overlay_outline (overlay, bounds);
}

static void
stroke_outline (cairo_t *cr)
{
  mw_cairo_stroke_preserve (cr, MW_WHITE, 0.9, 4);
  mw_cairo_stroke (cr, MW_ACCENT, 1, 2);
}

void
mw_overlay_outline (const MwOverlay *overlay, MwRect cells)
{
  mw_overlay_add_cells (overlay, cells);
  stroke_outline (overlay->cr);
}

/* Tiny cells are sampled, so that the path never has more parts than the screen has pixels. */
static int
get_step (const MwOverlay *overlay)
{
  return (int) ceil (MIN_DETAIL / overlay->view->cell);
}

static MwRect
get_visible (const MwOverlay *overlay, const MwRegion *region)
{
  return mw_rect_intersect (
      region->bounds,
      mw_rect_grow (mw_paint_get_clip (overlay->cr, overlay->view, overlay->view->cell), 1));
}

static void
add_region (const MwOverlay *overlay, const MwRegion *region)
{
  MwRect area = get_visible (overlay, region);
  int step = get_step (overlay);

  if (region->mask == NULL)
    mw_overlay_add_cells (overlay, region->bounds);

  for (int y = area.y; y < area.y + area.height && region->mask != NULL; y += step)
    for (int x = area.x; x < area.x + area.width; x += step)
      {
        int first = x;

        while (x < area.x + area.width && mw_region_contains (region, MW_POINT (x, y)))
          x += step;
        if (x > first)
          mw_overlay_add_cells (overlay, MW_RECT (first, y, x - first, step));
      }
}

static void
add_edges (const MwOverlay *overlay, const MwRegion *region)
{
  MW_FOR_EACH_CELL (cell, get_visible (overlay, region))
    for (MwSide side = 0; side < MW_N_SIDES && mw_region_contains (region, cell); side++)
      {
        if (mw_region_contains (region, mw_point_step (cell, side)))
          continue;

        MwVector from =
            mw_viewport_to_pixel (overlay->view, MW_VECTOR (cell.x + (side == MW_SIDE_RIGHT),
                                                            cell.y + (side == MW_SIDE_BOTTOM)));
        MwVector to =
            mw_viewport_to_pixel (overlay->view, MW_VECTOR (cell.x + (side != MW_SIDE_LEFT),
                                                            cell.y + (side != MW_SIDE_TOP)));

        mw_cairo_line (overlay->cr, from.x, from.y, to.x, to.y);
      }
}

void
mw_overlay_outline_region (const MwOverlay *overlay, const MwRegion *region)
{
  if (mw_region_is_empty (region))
    return;

  cairo_save (overlay->cr);
  cairo_set_line_cap (overlay->cr, CAIRO_LINE_CAP_SQUARE);
  if (region->mask == NULL)
    mw_overlay_add_cells (overlay, region->bounds);
  else if (get_step (overlay) == 1)
    add_edges (overlay, region);
  stroke_outline (overlay->cr);
  cairo_restore (overlay->cr);
}

void
mw_overlay_show_region (const MwOverlay *overlay, const MwRegion *region)
{
  gboolean has_outline = region->mask == NULL || get_step (overlay) == 1;

  if (mw_region_is_empty (region))
    return;

  add_region (overlay, region);
  mw_cairo_fill (overlay->cr, MW_ACCENT, has_outline ? 0.22 : 0.5);
  mw_overlay_outline_region (overlay, region);
}

void
mw_overlay_cross_out (const MwOverlay *overlay, MwPoint cell)
{
  cairo_t *cr = overlay->cr;

  mw_cairo_enter_square (cr, mw_viewport_to_pixel (overlay->view, MW_VECTOR (cell.x, cell.y)),
                         overlay->view->cell);
  mw_cairo_box (cr, 0, 0, 1, 1, 0xe01b24, 0.55);
  mw_cairo_line (cr, 0.22, 0.22, 0.78, 0.78);
  mw_cairo_line (cr, 0.78, 0.22, 0.22, 0.78);
  mw_cairo_stroke (cr, MW_WHITE, 1, 0.12);
  cairo_restore (cr);
}

void
mw_overlay_paint_clip (const MwOverlay *overlay, const MwClip *clip, MwPoint corner, double alpha)
{
  MwViewport view = { overlay->view->cell,
                      mw_viewport_to_pixel (overlay->view, MW_VECTOR (corner.x, corner.y)),
                      .scale = overlay->view->scale };
  MwStyle style = *overlay->style;

  style.overlays = 0;
  cairo_save (overlay->cr);
  /* The group would otherwise be as large as the view. Marks reach past the cells. */
  mw_overlay_add_cells (
      &(MwOverlay){ overlay->cr, &view },
      mw_rect_grow (mw_map_bounds (clip->map), 1 + (int) (MW_PAINT_OVERHANG / view.cell)));
  cairo_clip (overlay->cr);
  if (clip->shape.mask != NULL)
    {
      add_region (&(MwOverlay){ overlay->cr, &view }, &clip->shape);
      cairo_clip (overlay->cr);
    }

  cairo_push_group (overlay->cr);
  mw_paint_map (overlay->cr, clip->map, &view, &style, overlay->cache);
  cairo_pop_group_to_source (overlay->cr);
  cairo_paint_with_alpha (overlay->cr, alpha);
  cairo_restore (overlay->cr);
}
