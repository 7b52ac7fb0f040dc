#include "mw-maze.h"
#include "mw-tool.h"

#include <glib/gi18n.h>

/* Kept inside, so that a slip of the hand does not breach the outer wall. */
static MwPoint
get_spot (const MwMap *maze, MwVector position)
{
  return mw_lattice_from_cell (mw_rect_clamp (mw_map_bounds (maze), mw_vector_to_cell (position)));
}

static void
update (MwStroke *stroke)
{
  mw_stroke_line (stroke, get_spot (stroke->map, stroke->previous),
                  get_spot (stroke->map, stroke->position));
}

const MwTool mw_tool_carve = {
  .id = "carve",
  .name = N_ ("Carve"),
  .hint = N_ ("Drag through cells to open the walls between them"),
  .icon = "mw-carve-symbolic",
  .key = "c",
  .kinds = MW_MAZES,
  .erases = TRUE,
  .ignores_ink = TRUE,
  .freehand = TRUE,
  .update = update,
  .preview = mw_tool_outline_cell,
};
