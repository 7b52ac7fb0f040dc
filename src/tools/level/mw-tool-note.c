#include "mw-tool.h"

#include <glib/gi18n.h>

/* The press has put the cursor on the tile. */
static void
end (MwStroke *stroke)
{
  stroke->outcome.asks_for_note = mw_map_contains (stroke->map, mw_vector_to_cell (stroke->start));
}

const MwTool mw_tool_note = {
  .id = "note",
  .name = N_ ("Note"),
  .hint = N_ ("Click a tile to pin a note to it, or to change its note"),
  .icon = "mw-note-symbolic",
  .key = "<Shift>n",
  .kinds = MW_LEVELS,
  .in_toolbar = MW_LEVELS,
  .group = "move",
  .ignores_ink = TRUE,
  .has_menu = TRUE,
  .end = end,
};
