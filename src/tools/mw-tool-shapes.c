#include "mw-tool.h"

#include <glib/gi18n.h>

static void
use_line (MwStroke *stroke)
{
  mw_stroke_rewind (stroke);
  mw_stroke_line (stroke, stroke->kind_tools->snap (stroke->start),
                  stroke->kind_tools->snap (stroke->position));
}

static void
use_rectangle (MwStroke *stroke)
{
  mw_stroke_rewind (stroke);
  mw_stroke_box (stroke, stroke->kind_tools->snap (stroke->start),
                 stroke->kind_tools->snap (stroke->position),
                 (stroke->flags & MW_PRESS_SHIFT) != 0);
}

static void
preview (const MwOverlay *overlay, const MwMap *map, const MwInk *ink, MwVector position)
{
  const MwKindTools *kind_tools = mw_kind_tools_get (map->kind);

  kind_tools->preview (overlay, map, ink, kind_tools->snap (position), FALSE);
}

const MwTool mw_tool_line = {
  .id = "line",
  .name = N_ ("Line"),
  .hint = N_ ("Drag from one end to the other"),
  .icon = "mw-line-symbolic",
  .key = "l",
  .spans = TRUE,
  .use = use_line,
  .preview = preview,
};

const MwTool mw_tool_rectangle = {
  .id = "rectangle",
  .name = N_ ("Rectangle"),
  .hint = N_ ("Drag from corner to corner; hold Shift to fill it"),
  .icon = "mw-rectangle-symbolic",
  .key = "p",
  .spans = TRUE,
  .use = use_rectangle,
  .preview = preview,
};
