/* What a workbench draws over the map. */

#include "mw-cursor.h"
#include "mw-selection.h"
#include "mw-workbench-private.h"

static void
draw_mirror_axes (MwWorkbench *self, const MwOverlay *overlay)
{
  const MwMap *map = mw_workbench_get_map (self);
  MwVector first = mw_viewport_to_pixel (overlay->view, MW_VECTOR (0, 0));
  MwVector last = mw_viewport_to_pixel (overlay->view, MW_VECTOR (map->width, map->height));
  MwVector middle =
      mw_viewport_to_pixel (overlay->view, MW_VECTOR (map->width / 2.0, map->height / 2.0));

  if (self->mirror & MW_MIRROR_ACROSS)
    mw_cairo_line (overlay->cr, middle.x, first.y - 8, middle.x, last.y + 8);
  if (self->mirror & MW_MIRROR_DOWN)
    mw_cairo_line (overlay->cr, first.x - 8, middle.y, last.x + 8, middle.y);
  mw_cairo_stroke (overlay->cr, 0xff7800, 0.9, 2);
}

static void
draw_selection (MwWorkbench *self, const MwOverlay *overlay)
{
  MwRect selection = mw_workbench_get_selection (self);

  if (mw_rect_is_empty (selection))
    return;

  mw_overlay_add_cells (overlay, selection);
  mw_cairo_fill (overlay->cr, MW_ACCENT, 0.22);
  mw_overlay_outline (overlay, selection);
}

static void
draw_stamp (MwWorkbench *self, const MwOverlay *overlay, MwVector position)
{
  MwRect area = mw_stamp_get_area (self->stamp, mw_workbench_get_map (self), position);
  MwViewport view = { overlay->view->cell,
                      mw_viewport_to_pixel (overlay->view, MW_VECTOR (area.x, area.y)) };

  MwStyle style = *overlay->style;

  style.overlays = 0;
  cairo_push_group (overlay->cr);
  mw_paint_map (overlay->cr, self->stamp, &view, &style, overlay->cache);
  cairo_pop_group_to_source (overlay->cr);
  cairo_paint_with_alpha (overlay->cr, 0.85);
  mw_overlay_outline (overlay, area);
}

static void
draw_cursor (MwWorkbench *self, const MwOverlay *overlay)
{
  mw_overlay_add_cells (overlay, mw_rect_between (self->cursor, self->cursor));
  mw_cairo_color (overlay->cr, MW_BLACK, 1);
  cairo_set_line_width (overlay->cr, 5);
  cairo_stroke_preserve (overlay->cr);
  mw_cairo_stroke (overlay->cr, 0xf6d32d, 1, 3);
}

void
mw_workbench_draw_overlay (MwWorkbench *self, const MwOverlay *overlay, const MwVector *pointer)
{
  gboolean keyboard = mw_workbench_shows_cursor (self);
  MwVector position = pointer != NULL && !keyboard
                          ? *pointer
                          : MW_VECTOR (self->cursor.x + 0.5, self->cursor.y + 0.5);

  draw_mirror_axes (self, overlay);
  draw_selection (self, overlay);

  if (self->stroke_tool == NULL && self->tool == &mw_tool_stamp && self->stamp != NULL
      && (pointer != NULL || keyboard || self->stamp_floats))
    draw_stamp (self, overlay, position);
  else if (pointer != NULL && !self->cursor_shown)
    mw_workbench_preview (self, overlay, *pointer);

  if (keyboard)
    draw_cursor (self, overlay);
}
