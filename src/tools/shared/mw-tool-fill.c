#include "mw-tool.h"

#include <glib/gi18n.h>

static void
draw (MwStroke *stroke)
{
  stroke->kind_tools->flood (stroke, mw_vector_to_cell (stroke->start));
}

/* The size of the flood is not known in advance, so its cost is that of the whole map. */
static void
begin (MwStroke *stroke)
{
  MwPoint cell = mw_vector_to_cell (stroke->start);

  if (mw_map_contains (stroke->map, cell))
    mw_stroke_redraw (stroke, draw, mw_rect_between (cell, cell), mw_map_area (stroke->map));
}

static void
preview (const MwStroke *stroke, const MwOverlay *overlay)
{
  if (stroke->kind_tools->previews_whole_cells)
    mw_tool_preview_ink (stroke, overlay);
  else
    mw_tool_outline_cell (stroke, overlay);
}

const MwTool mw_tool_fill = {
  .id = "fill",
  .name = N_ ("Bucket Fill"),
  .hint = N_ ("Click to fill a connected area"),
  .icon = "mw-fill-symbolic",
  .key = "f",
  .in_toolbar = MW_SQUARE_MAPS,
  .kinds = MW_SQUARE_MAPS,
  .begin = begin,
  .preview = preview,
};
