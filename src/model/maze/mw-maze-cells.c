/* This file handles the cells of a maze that are solid or outside its outline. */

#include "mw-maze.h"

static void
normalize_marks (MwMap *maze)
{
  for (MwRole role = 0; role < MW_N_ROLES; role++)
    {
      MwMark *mark = &maze->properties.marks[role];

      if (!mw_maze_is_open (maze, mark->cell))
        *mark = MW_NO_MARK;
      else if (mark->type == MW_MARK_DOOR && !mw_maze_faces_outside (maze, mark->cell, mark->side))
        *mark = MW_CELL_MARK (mark->cell);
    }
}

static void
seal (MwMap *maze, MwPoint cell, MwCellType type)
{
  mw_map_set (maze, cell, type | MW_ALL_WALLS);

  for (MwSide side = 0; side < MW_N_SIDES; side++)
    {
      MwPoint next = mw_point_step (cell, side);

      if (mw_map_contains (maze, next))
        mw_map_set (maze, next, mw_map_get (maze, next) | MW_SIDE_BIT (mw_side_opposite (side)));
    }
}

void
mw_maze_set_cell_type (MwMap *maze, MwPoint cell, MwCellType type)
{
  if (mw_maze_get_cell_type (maze, cell) == type)
    return;

  seal (maze, cell, type);
  normalize_marks (maze);
}

void
mw_maze_dig (MwMap *maze, MwPoint cell)
{
  if (mw_maze_is_open (maze, cell))
    return;

  mw_maze_set_cell_type (maze, cell, MW_CELL_OPEN);
  for (MwSide side = 0; side < MW_N_SIDES; side++)
    if (mw_maze_is_inner (maze, cell, side))
      mw_maze_set_wall (maze, cell, side, FALSE);
}

void
mw_maze_normalize (MwMap *maze)
{
  for (gsize i = 0; i < mw_map_area (maze); i++)
    if (maze->cells[i] > MW_ALL_WALLS)
      seal (maze, mw_map_point (maze, i),
            maze->cells[i] & MW_CELL_SOLID ? MW_CELL_SOLID : maze->cells[i] & MW_CELL_OUTSIDE);

  normalize_marks (maze);
}

gsize
mw_maze_count_cells (const MwMap *maze, MwCellType type)
{
  gsize count = 0, area = mw_map_area (maze);

  for (gsize i = 0; i < area; i++)
    count += (maze->cells[i] & MW_CELL_TYPES) == type;

  return count;
}

gboolean
mw_maze_is_all_open (const MwMap *maze)
{
  gsize area = mw_map_area (maze);

  return memchr (maze->cells, MW_CELL_SOLID | MW_ALL_WALLS, area) == NULL
         && memchr (maze->cells, MW_CELL_OUTSIDE | MW_ALL_WALLS, area) == NULL;
}

gboolean
mw_maze_has_thin_walls (const MwMap *maze)
{
  MW_FOR_EACH_CELL (cell, mw_map_bounds (maze))
    for (MwSide side = MW_SIDE_RIGHT; side <= MW_SIDE_BOTTOM; side++)
      if (mw_maze_has_wall (maze, cell, side) && mw_maze_is_inner (maze, cell, side))
        return TRUE;

  return FALSE;
}

gboolean
mw_maze_is_tiled (const MwMap *maze)
{
  return memchr (maze->cells, MW_CELL_SOLID | MW_ALL_WALLS, mw_map_area (maze)) != NULL
         && !mw_maze_has_thin_walls (maze);
}
