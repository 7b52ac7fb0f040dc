#include "mw-maze-tools.h"
#include "mw-tool.h"

#include <glib/gi18n.h>

/* A maze without inner walls has nothing to carve, so it is filled with walls first. */
static void
begin (MwStroke *stroke)
{
  MwMap *maze = stroke->map;

  if (mw_maze_has_thin_walls (maze) || mw_maze_count_cells (maze, MW_CELL_SOLID) > 0)
    return;

  MwMap *walled = mw_map_copy (maze);

  MW_FOR_EACH_CELL (cell, mw_map_bounds (maze))
    for (MwSide side = 0; side < MW_N_SIDES; side++)
      if (mw_stroke_may_paint (stroke, cell)
          && mw_stroke_may_paint (stroke, mw_point_step (cell, side)))
        walled->cells[mw_map_index (maze, cell)] |= 1 << side;

  mw_map_replace (maze, walled, MW_POINT (0, 0));
}

/* The line stays on the map, so that a slip of the hand does not breach the outer wall. */
static void
sweep (MwStroke *stroke, const MwInk *ink)
{
  stroke->ink = ink;
  mw_stroke_line (stroke, mw_lattice_from_cell (mw_stroke_clamp_to_cell (stroke, stroke->previous)),
                  mw_lattice_from_cell (mw_stroke_clamp_to_cell (stroke, stroke->position)));
  mw_stroke_sweep (stroke);
}

static void
update (MwStroke *stroke)
{
  /* Solid cells are opened first, because their walls cannot be removed before that. */
  sweep (stroke, &mw_ink_dig);
  sweep (stroke, &mw_ink_passage);
}

const MwTool mw_tool_carve = {
  .id = "carve",
  .name = N_ ("Carve"),
  .hint = N_ ("Drag through cells to open the walls between them"),
  .icon = "mw-carve-symbolic",
  .key = "c",
  .in_toolbar = MW_MAZES,
  .kinds = MW_MAZES,
  .options = 1 << MW_BRUSH_SIZE | 1 << MW_ROUND_BRUSH,
  .erases = TRUE,
  .ignores_ink = TRUE,
  .freehand = TRUE,
  .begin = begin,
  .update = update,
};
