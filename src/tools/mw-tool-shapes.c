#include "mw-tool.h"

#include <glib/gi18n.h>

static void
use_line (MwStroke *stroke)
{
  mw_stroke_rewind (stroke);
  mw_stroke_line (stroke, stroke->medium->snap (stroke->start),
                  stroke->medium->snap (stroke->position));
}

static void
use_rectangle (MwStroke *stroke)
{
  mw_stroke_rewind (stroke);
  mw_stroke_box (stroke, stroke->medium->snap (stroke->start),
                 stroke->medium->snap (stroke->position), (stroke->flags & MW_PRESS_SHIFT) != 0);
}

static void
preview (const MwOverlay *overlay, const MwMap *map, const MwInk *ink, MwVector position)
{
  const MwMedium *medium = mw_medium_get (map->kind);

  medium->preview (overlay, map, ink, medium->snap (position), FALSE);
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
