#include "mw-tool.h"

#include <glib/gi18n.h>

static void
use (MwStroke *stroke)
{
  MwPoint cell = mw_vector_to_cell (stroke->start);

  if (!stroke->under_way && mw_map_contains (stroke->map, cell))
    stroke->kind_tools->flood (stroke, cell);
  stroke->under_way = TRUE;
}

static void
preview (const MwOverlay *overlay, const MwMap *map, const MwInk *ink, MwVector position)
{
  (mw_kind_tools_get (map->kind)->pitch == 1 ? mw_tool_brush.preview
                                             : mw_tool_outline_cell) (overlay, map, ink, position);
}

const MwTool mw_tool_fill = {
  .id = "fill",
  .name = N_ ("Fill"),
  .hint = N_ ("Click to fill a connected area"),
  .icon = "mw-fill-symbolic",
  .key = "f",
  .use = use,
  .preview = preview,
};
