/* Draws the selection, the mirror axes, the tool's preview and the cursor over the map. */

#include "mw-toolbox-private.h"

static void
draw_mirror_axes (MwToolbox *self, const MwOverlay *overlay)
{
  const MwMap *map = mw_toolbox_get_map (self);
  MwVector first = mw_viewport_to_pixel (overlay->view, MW_VECTOR (0, 0));
  MwVector last = mw_viewport_to_pixel (overlay->view, MW_VECTOR (map->width, map->height));
  MwVector middle =
      mw_viewport_to_pixel (overlay->view, MW_VECTOR (self->axis.x / 2.0, self->axis.y / 2.0));

  if (self->mirror & MW_MIRROR_ACROSS)
    mw_cairo_line (overlay->cr, middle.x, first.y - 8, middle.x, last.y + 8);
  if (self->mirror & MW_MIRROR_DOWN)
    mw_cairo_line (overlay->cr, first.x - 8, middle.y, last.x + 8, middle.y);
  mw_cairo_stroke (overlay->cr, MW_ORANGE, 0.9, 2);
}

const MwRegion *
mw_toolbox_get_shown_selection (MwToolbox *self)
{
  return self->stroke != NULL && self->stroke->outcome.selects ? &self->stroke->outcome.selection
                                                               : mw_selection_get (self->selection);
}

static void
draw_preview (MwToolbox *self, const MwOverlay *overlay, MwVector position)
{
  g_autoptr (MwStroke) stroke = mw_toolbox_new_stroke (self, position);
  int size = self->options[MW_BRUSH_SIZE];

  if (mw_toolbox_can_grab (self, position))
    return;

  if (mw_tool_places (self->tool, stroke->ink))
    mw_tool_preview_ink (stroke, overlay);
  else if ((self->tool->options & 1 << MW_BRUSH_SIZE) && size > 1)
    {
      g_auto (MwRegion) cover = mw_stroke_get_cover (stroke, position);

      mw_overlay_show_region (overlay, &cover);
    }
  else
    (self->tool->preview != NULL ? self->tool->preview : mw_tool_outline_cell) (stroke, overlay);
}

static void
draw_cursor (MwToolbox *self, const MwOverlay *overlay)
{
  mw_overlay_add_cell (overlay, mw_cursor_get_cell (self->cursor));
  mw_cairo_stroke_preserve (overlay->cr, MW_BLACK, 1, 5);
  mw_cairo_stroke (overlay->cr, 0xf6d32d, 1, 3);
}

void
mw_toolbox_draw_tool (MwToolbox *self, const MwOverlay *overlay, const MwVector *pointer)
{
  gboolean keyboard = mw_toolbox_shows_cursor (self);
  MwPoint cursor = mw_cursor_get_cell (self->cursor);

  if (self->stroke != NULL && self->stroke->deferred != NULL)
    mw_overlay_outline (overlay, self->stroke->deferred_cells);

  if (self->stroke != NULL)
    {
      if (self->stroke_tool->show != NULL)
        self->stroke_tool->show (self->stroke, overlay);
    }
  else if (pointer != NULL && !mw_cursor_is_shown (self->cursor))
    draw_preview (self, overlay, *pointer);
  /* A tile's preview at the cursor would be taken for a part of the map. */
  else if (self->stamp_is_paste || (keyboard && (self->tool->uses_stamp || self->tool->revises)))
    draw_preview (self, overlay, MW_VECTOR (cursor.x + 0.5, cursor.y + 0.5));

  if (keyboard)
    draw_cursor (self, overlay);
}

void
mw_toolbox_draw_selection_and_axes (MwToolbox *self, const MwOverlay *overlay)
{
  draw_mirror_axes (self, overlay);
  mw_overlay_show_region (overlay, mw_toolbox_get_shown_selection (self));
}
