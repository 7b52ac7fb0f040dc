#include "mw-grid-maze.h"
#include "mw-tool.h"

#include <glib/gi18n.h>

static gboolean
has_something_to_carve (const MwMap *maze)
{
  if (mw_map_get_grid (maze) == &mw_grid_square)
    return mw_maze_has_thin_walls (maze) || mw_maze_count_cells (maze, MW_CELL_SOLID) > 0;

  MW_FOR_EACH_CELL (cell, mw_map_bounds (maze))
    for (int side = mw_grid_count_sides (maze, cell) - 1; side >= 0; side--)
      if (mw_grid_get_cell_type (maze, cell) == MW_CELL_SOLID
          || (mw_grid_has_wall (maze, cell, side) && mw_grid_is_inner (maze, cell, side)))
        return TRUE;

  return FALSE;
}

/* A maze without inner walls has nothing to carve, so it is filled with walls first. */
static void
begin (MwStroke *stroke)
{
  MwMap *maze = stroke->map;
  const MwGridInfo *grid = mw_map_get_grid (maze);

  if (has_something_to_carve (maze))
    return;

  MwMap *walled = mw_map_copy (maze);

  if (mw_region_is_empty (&stroke->selection))
    for (gsize i = 0; i < mw_map_area (maze); i++)
      walled->cells[i] =
          mw_grid_get_sealed_cell (grid, maze->cells[i] >> grid->type_shift & MW_CELL_TYPES);

  MW_FOR_EACH_IN_REGION (cell, &stroke->selection)
    for (int side = mw_grid_count_sides (maze, cell) - 1; side >= 0; side--)
      if (mw_stroke_may_paint (stroke, mw_grid_get_neighbour (maze, cell, side)))
        mw_grid_set_wall (walled, cell, side, TRUE);

  mw_map_replace (maze, walled, MW_POINT (0, 0));
}

static void
update (MwStroke *stroke)
{
  stroke->kind_tools->update_carve (stroke);
}

const MwTool mw_tool_carve = {
  .id = "carve",
  .name = N_ ("Carve"),
  .hint = N_ ("Drag through cells to open the walls between them"),
  .icon = "mw-carve-symbolic",
  .key = "c",
  .in_toolbar = MW_ANY_MAZE,
  .kinds = MW_ANY_MAZE,
  .options = 1 << MW_BRUSH_SIZE | 1 << MW_ROUND_BRUSH,
  .erases = TRUE,
  .ignores_ink = TRUE,
  .freehand = TRUE,
  .begin = begin,
  .update = update,
};
