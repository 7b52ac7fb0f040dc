#include "mw-tool.h"

#include <glib/gi18n.h>

static void
update_line (MwStroke *stroke)
{
  mw_stroke_rewind (stroke);
  mw_stroke_line (stroke, stroke->kind_tools->snap (stroke->start),
                  stroke->kind_tools->snap (stroke->position));
}

static void
draw_rectangle (MwStroke *stroke)
{
  mw_stroke_box (stroke, stroke->kind_tools->snap (stroke->start),
                 stroke->kind_tools->snap (stroke->position),
                 (stroke->flags & MW_PRESS_SHIFT) != 0);
}

static void
update_rectangle (MwStroke *stroke)
{
  MwRect cells = mw_rect_intersect (
      mw_map_bounds (stroke->map),
      mw_rect_between (mw_vector_to_cell (stroke->start), mw_vector_to_cell (stroke->position)));

  mw_stroke_redraw (stroke, draw_rectangle, cells,
                    stroke->flags & MW_PRESS_SHIFT ? mw_rect_area (cells) : 0);
}

static void
preview (const MwStroke *stroke, const MwOverlay *overlay)
{
  stroke->kind_tools->preview (overlay, stroke->map, stroke->ink,
                               stroke->kind_tools->snap (stroke->position), FALSE);
}

const MwTool mw_tool_line = {
  .id = "line",
  .name = N_ ("Line"),
  .hint = N_ ("Drag from one end to the other"),
  .icon = "mw-line-symbolic",
  .key = "l",
  .kinds = MW_ANY_MAP,
  .spans = TRUE,
  .update = update_line,
  .preview = preview,
};

const MwTool mw_tool_rectangle = {
  .id = "rectangle",
  .name = N_ ("Rectangle"),
  .hint = N_ ("Drag from corner to corner; hold Shift to fill it"),
  .icon = "mw-rectangle-symbolic",
  .key = "p",
  .kinds = MW_ANY_MAP,
  .spans = TRUE,
  .update = update_rectangle,
  .preview = preview,
};
