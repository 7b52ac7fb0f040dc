#include "mw-tool.h"

#include <glib/gi18n.h>

static const char *
get_pointer (const MwStroke *stroke)
{
  const char *pointer = stroke->kind_tools->get_move_pointer (stroke);

  return stroke->document != NULL && g_strcmp0 (pointer, "grab") == 0 ? "grabbing" : pointer;
}

static void
update (MwStroke *stroke)
{
  stroke->kind_tools->update_move (stroke);
}

static void
show (const MwStroke *stroke, const MwOverlay *overlay)
{
  if (stroke->kind_tools->show_move == NULL || !stroke->kind_tools->show_move (stroke, overlay))
    mw_tool_outline_cell (stroke, overlay);
  if (!mw_rect_is_empty (stroke->obstacle))
    mw_overlay_cross_out (overlay, mw_rect_corner (stroke->obstacle));
  if (stroke->outcome.notification != NULL)
    mw_overlay_show_label (overlay, mw_vector_to_cell (stroke->position),
                           stroke->outcome.notification);
}

const MwTool mw_tool_move = {
  .id = "move",
  .name = N_ ("Move"),
  .hint = N_ ("Drag a room, a wall, a door, a corridor or a thing; Ctrl copies"),
  .icon = "mw-move-symbolic",
  .key = "v",
  .in_toolbar = MW_LEVELS,
  .kinds = MW_SQUARE_MAPS,
  .ignores_ink = TRUE,
  .spans = TRUE,
  .moves_pieces = TRUE,
  .revises = TRUE,
  .has_menu = TRUE,
  .update = update,
  .show = show,
  .preview = show,
  .get_pointer = get_pointer,
};
