#include "mw-tool.h"

#include <glib/gi18n.h>

static void
update (MwStroke *stroke)
{
  if (stroke->options[MW_BRUSH_SIZE] > 1)
    mw_stroke_sweep (stroke);
  else
    stroke->kind_tools->draw_freehand (stroke);
}

const MwTool mw_tool_brush = {
  .id = "brush",
  .name = N_ ("Brush"),
  .hint = N_ ("Drag to draw; the right button erases"),
  .icon = "mw-brush-symbolic",
  .key = "b",
  .in_toolbar = MW_ANY_MAP,
  .kinds = MW_ANY_MAP,
  .options = 1 << MW_BRUSH_SIZE | 1 << MW_ROUND_BRUSH,
  .grabs = TRUE,
  .freehand = TRUE,
  .update = update,
  .preview = mw_tool_preview_ink,
};

const MwTool mw_tool_eraser = {
  .id = "eraser",
  .name = N_ ("Eraser"),
  .hint = N_ ("Drag to erase"),
  .icon = "mw-eraser-symbolic",
  .key = "e",
  .in_toolbar = MW_ANY_MAP,
  .kinds = MW_ANY_MAP,
  .options = 1 << MW_BRUSH_SIZE | 1 << MW_ROUND_BRUSH,
  .erases = TRUE,
  .ignores_ink = TRUE,
  .freehand = TRUE,
  .update = update,
  .preview = mw_tool_preview_ink,
};
