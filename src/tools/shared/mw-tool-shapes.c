#include "mw-tool.h"

#include <glib/gi18n.h>

static MwPoint
snap (const MwStroke *stroke, MwVector position)
{
  return stroke->kind_tools->snap (stroke->map, stroke->ink, position);
}

static void
update_line (MwStroke *stroke)
{
  mw_stroke_rewind (stroke);
  mw_stroke_line (stroke, snap (stroke, stroke->start), snap (stroke, stroke->position));
}

static gboolean
is_filled (const MwStroke *stroke)
{
  return stroke->options[MW_FILLED] != ((stroke->flags & MW_PRESS_SHIFT) != 0);
}

static void
draw_rectangle (MwStroke *stroke)
{
  mw_stroke_box (stroke, snap (stroke, stroke->start), snap (stroke, stroke->position),
                 is_filled (stroke));
}

static void
update_rectangle (MwStroke *stroke)
{
  MwRect cells = mw_stroke_get_drag_rect (stroke);

  mw_stroke_redraw (stroke, draw_rectangle, cells, is_filled (stroke) ? mw_rect_area (cells) : 0);
}

/* Returns the cells between the two ends of the drag, which are posts or the middles of cells. */
static MwRect
get_ellipse_bounds (const MwStroke *stroke)
{
  MwRect points = mw_rect_between (snap (stroke, stroke->start), snap (stroke, stroke->position));
  int pitch = stroke->pitch;
  MwRect cells = { points.x / pitch, points.y / pitch,
                   (points.width + ABS (points.x % pitch)) / pitch,
                   (points.height + ABS (points.y % pitch)) / pitch };

  return mw_rect_intersect (cells, mw_map_bounds (stroke->map));
}

static void
draw_ellipse (MwStroke *stroke)
{
  g_auto (MwRegion) ellipse = mw_region_new_ellipse (get_ellipse_bounds (stroke));

  mw_stroke_shape (stroke, &ellipse, FALSE);
  if (is_filled (stroke))
    mw_stroke_shape (stroke, &ellipse, TRUE);
}

static void
update_ellipse (MwStroke *stroke)
{
  MwRect bounds = get_ellipse_bounds (stroke);

  mw_stroke_redraw (stroke, draw_ellipse, bounds, mw_rect_area (bounds));
}

static void
preview (const MwStroke *stroke, const MwOverlay *overlay)
{
  stroke->kind_tools->preview (overlay, stroke->map, stroke->ink, snap (stroke, stroke->position),
                               FALSE);
}

const MwTool mw_tool_line = {
  .id = "line",
  .name = N_ ("Line"),
  .hint = N_ ("Drag from one end to the other"),
  .icon = "mw-line-symbolic",
  .key = "l",
  .in_toolbar = MW_SQUARE_MAPS,
  .group = "rectangle",
  .kinds = MW_SQUARE_MAPS,
  .spans = TRUE,
  .update = update_line,
  .preview = preview,
};

const MwTool mw_tool_rectangle = {
  .id = "rectangle",
  .name = N_ ("Rectangle"),
  .hint = N_ ("Drag from corner to corner; Shift switches between outline and filled"),
  .icon = "mw-rectangle-symbolic",
  .key = "p",
  .in_toolbar = MW_SQUARE_MAPS,
  .options = 1 << MW_FILLED,
  .kinds = MW_SQUARE_MAPS,
  .spans = TRUE,
  .update = update_rectangle,
  .preview = preview,
};

const MwTool mw_tool_ellipse = {
  .id = "ellipse",
  .name = N_ ("Ellipse"),
  .hint = N_ ("Drag from corner to corner; Shift switches between outline and filled"),
  .icon = "mw-ellipse-symbolic",
  .key = "d",
  .in_toolbar = MW_SQUARE_MAPS,
  .kinds = MW_SQUARE_MAPS,
  .group = "rectangle",
  .options = 1 << MW_FILLED,
  .spans = TRUE,
  .update = update_ellipse,
  .preview = preview,
};
