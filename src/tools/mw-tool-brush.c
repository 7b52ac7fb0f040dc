#include "mw-tool.h"

#include <glib/gi18n.h>

static void
use (MwStroke *stroke)
{
  stroke->kind_tools->draw_freehand (stroke);
}

static void
preview (const MwOverlay *overlay, const MwMap *map, const MwInk *ink, MwVector position)
{
  const MwKindTools *kind_tools = mw_kind_tools_get (map->kind);

  kind_tools->preview (overlay, map, ink, kind_tools->aim (map, ink, position), TRUE);
}

const MwTool mw_tool_brush = {
  .id = "brush",
  .name = N_ ("Brush"),
  .hint = N_ ("Drag to draw; the right button erases"),
  .icon = "mw-brush-symbolic",
  .key = "b",
  .freehand = TRUE,
  .use = use,
  .preview = preview,
};

const MwTool mw_tool_eraser = {
  .id = "eraser",
  .name = N_ ("Eraser"),
  .hint = N_ ("Drag to erase"),
  .icon = "mw-eraser-symbolic",
  .key = "e",
  .erases = TRUE,
  .ignores_ink = TRUE,
  .freehand = TRUE,
  .use = use,
  .preview = preview,
};
