#include "mw-tool.h"

#include <glib/gi18n.h>

static void
update (MwStroke *stroke)
{
  stroke->kind_tools->draw_freehand (stroke, stroke->state);
}

const MwTool mw_tool_brush = {
  .id = "brush",
  .name = N_ ("Brush"),
  .hint = N_ ("Drag to draw; the right button erases"),
  .icon = "mw-brush-symbolic",
  .key = "b",
  .kinds = MW_ANY_MAP,
  .grabs = TRUE,
  .freehand = TRUE,
  .state_size = sizeof (MwTrace),
  .update = update,
  .preview = mw_tool_preview_ink,
};

const MwTool mw_tool_eraser = {
  .id = "eraser",
  .name = N_ ("Eraser"),
  .hint = N_ ("Drag to erase"),
  .icon = "mw-eraser-symbolic",
  .key = "e",
  .kinds = MW_ANY_MAP,
  .erases = TRUE,
  .ignores_ink = TRUE,
  .freehand = TRUE,
  .state_size = sizeof (MwTrace),
  .update = update,
  .preview = mw_tool_preview_ink,
};
