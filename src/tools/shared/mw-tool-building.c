/* These are the Room and Corridor tools. Each kind of map builds in its own way. */

#include "mw-tool.h"

#include <glib/gi18n.h>

static void
update_room (MwStroke *stroke)
{
  stroke->kind_tools->update_room (stroke);
}

static void
show_room (const MwStroke *stroke, const MwOverlay *overlay)
{
  mw_overlay_outline (overlay, mw_stroke_get_drag_rect (stroke));
}

const MwTool mw_tool_room = {
  .id = "room",
  .name = N_ ("Room"),
  .hint = N_ ("Drag from corner to corner; it merges with rooms that it overlaps"),
  .icon = "mw-room-symbolic",
  .key = "h",
  .in_toolbar = MW_LEVELS,
  .kinds = MW_SQUARE_MAPS,
  .ignores_ink = TRUE,
  .spans = TRUE,
  .builds = TRUE,
  .update = update_room,
  .show = show_room,
};

static void
update_corridor (MwStroke *stroke)
{
  stroke->kind_tools->update_corridor (stroke);
}

const MwTool mw_tool_corridor = {
  .id = "corridor",
  .name = N_ ("Corridor"),
  .hint = N_ ("Drag from inside one room into another"),
  .icon = "mw-corridor-symbolic",
  .key = "j",
  .in_toolbar = MW_LEVELS,
  .kinds = MW_SQUARE_MAPS,
  .options = 1 << MW_CORRIDOR_WIDTH,
  .ignores_ink = TRUE,
  .spans = TRUE,
  .builds = TRUE,
  .update = update_corridor,
};
