#include "mw-tool.h"

#include <glib/gi18n.h>

static const char *
get_pointer (const MwStroke *stroke)
{
  if (stroke->document != NULL)
    return "grabbing";

  return stroke->kind_tools->can_move (stroke) ? "grab" : NULL;
}

static void
update (MwStroke *stroke)
{
  mw_stroke_rewind (stroke);
  mw_outcome_clear (&stroke->outcome);
  stroke->kind_tools->update_move (stroke);
}

static void
show (const MwStroke *stroke, const MwOverlay *overlay)
{
  if (!mw_rect_is_empty (stroke->obstacle))
    mw_overlay_cross_out (overlay, mw_rect_corner (stroke->obstacle));
  else
    mw_tool_outline_cell (stroke, overlay);
}

const MwTool mw_tool_move = {
  .id = "move",
  .name = N_ ("Move"),
  .hint = N_ ("Drag a thing, or all things in the selection; Ctrl copies"),
  .icon = "mw-move-symbolic",
  .key = "v",
  .in_toolbar = MW_LEVELS,
  .kinds = MW_MAZES | MW_LEVELS,
  .ignores_ink = TRUE,
  .spans = TRUE,
  .moves_pieces = TRUE,
  .has_menu = TRUE,
  .update = update,
  .show = show,
  .get_pointer = get_pointer,
};
