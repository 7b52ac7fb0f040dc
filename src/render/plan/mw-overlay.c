#include "mw-overlay.h"

#include <math.h>

void
mw_overlay_add_cells (const MwOverlay *overlay, MwRect cells)
{
  MwVector corner = mw_viewport_to_pixel (overlay->view, MW_VECTOR (cells.x, cells.y));

  cairo_rectangle (overlay->cr, floor (corner.x), floor (corner.y),
                   ceil (cells.width * overlay->view->cell),
                   ceil (cells.height * overlay->view->cell));
}

void
mw_overlay_show_frame (const MwOverlay *overlay, const MwMap *map, MwRect frame)
{
  MwRect kept = mw_rect_intersect (frame, mw_map_bounds (map));

  cairo_save (overlay->cr);
  cairo_set_fill_rule (overlay->cr, CAIRO_FILL_RULE_EVEN_ODD);
  mw_overlay_add_cells (overlay, mw_map_bounds (map));
  mw_overlay_add_cells (overlay, kept);
  mw_cairo_fill (overlay->cr, 0xe01b24, 0.5);
  mw_overlay_add_cells (overlay, frame);
  mw_overlay_add_cells (overlay, kept);
  mw_cairo_fill (overlay->cr, MW_ACCENT, 0.25);
  cairo_restore (overlay->cr);
  mw_overlay_outline (overlay, frame);
}

void
mw_overlay_outline (const MwOverlay *overlay, MwRect cells)
{
  mw_overlay_add_cells (overlay, cells);
  mw_cairo_color (overlay->cr, MW_WHITE, 0.9);
  cairo_set_line_width (overlay->cr, 4);
  cairo_stroke_preserve (overlay->cr);
  mw_cairo_stroke (overlay->cr, MW_ACCENT, 1, 2);
}
