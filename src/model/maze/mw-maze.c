#include "mw-maze.h"

#include "mw-clip.h"

#include <glib/gi18n.h>

const MwKindInfo mw_maze_kind = {
  .name = "maze",
  .noun = N_ ("a maze"),
  .title = N_ ("Maze"),
  .plural = N_ ("Mazes"),
  .untitled = N_ ("Untitled Maze"),
  .size_format = N_ ("A maze of %d × %d cells"),
  .max_side = MW_MAX_MAZE_SIDE,
  .pitch = 2,
  .blank = 0,
  .cell_bits = MW_ALL_WALLS | MW_CELL_TYPES,
  .has_marks = TRUE,
  .clip_funcs = &mw_maze_clip_funcs,
  .init = mw_maze_close_border,
  .normalize = mw_maze_normalize,
};

guint8 *
mw_maze_list_exits (const MwMap *maze)
{
  gsize area = mw_map_area (maze);
  const guint8 *cells = maze->cells;
  guint8 *exits = mw_malloc_cells_filled (area, 0);

  for (gsize i = 0; i < area; i++)
    exits[i] = ~cells[i] & MW_ALL_WALLS;
  for (int i = 0; i < mw_maze_count_outer_walls (maze); i++)
    {
      MwMark wall = mw_maze_get_outer_wall (maze, i);

      exits[mw_map_index (maze, wall.cell)] &= ~MW_SIDE_BIT (wall.side);
    }

  return exits;
}

static void
set_bit (MwMap *maze, MwPoint cell, MwSide side, gboolean wall)
{
  if (!mw_map_contains (maze, cell))
    return;

  guint8 others = mw_map_get (maze, cell) & ~MW_SIDE_BIT (side);

  mw_map_set (maze, cell, others | (wall ? MW_SIDE_BIT (side) : 0));
}

void
mw_maze_set_wall (MwMap *maze, MwPoint cell, MwSide side, gboolean wall)
{
  MwRole role;

  if (mw_maze_find_mark (maze, MW_DOOR_MARK (cell, side), &role))
    {
      if (wall)
        maze->properties.marks[role] = MW_NO_MARK;
      return;
    }

  MwPoint next = mw_point_step (cell, side);

  if (!wall
      && (!mw_maze_is_open (maze, cell)
          || (mw_map_contains (maze, next) && !mw_maze_is_open (maze, next))))
    return;

  set_bit (maze, cell, side, wall);
  set_bit (maze, next, mw_side_opposite (side), wall);
}

void
mw_maze_build_walls (MwMap *maze, MwRect area)
{
  MW_FOR_EACH_CELL (cell, area)
    for (MwSide side = MW_SIDE_RIGHT; side <= MW_SIDE_BOTTOM; side++)
      if (mw_rect_contains (area, mw_point_step (cell, side))
          && mw_maze_is_inner (maze, cell, side))
        mw_maze_set_wall (maze, cell, side, TRUE);
}

gboolean
mw_maze_shows_wall (const MwMap *maze, MwPoint cell, MwSide side)
{
  MwPoint next = mw_point_step (cell, side);
  MwRole role;

  if (!mw_maze_has_wall (maze, cell, side))
    return FALSE;

  gboolean from_outside = mw_maze_get_cell_type (maze, cell) == MW_CELL_OUTSIDE;
  gboolean to_outside = mw_maze_get_cell_type (maze, next) == MW_CELL_OUTSIDE;

  if (from_outside == to_outside)
    return !to_outside;

  return !mw_maze_find_mark (
      maze, to_outside ? MW_DOOR_MARK (cell, side) : MW_DOOR_MARK (next, mw_side_opposite (side)),
      &role);
}

void
mw_maze_set_mark (MwMap *maze, MwRole role, MwMark mark)
{
  g_return_if_fail (mark.type == MW_MARK_NONE || mw_maze_is_open (maze, mark.cell));

  if (mark.type == MW_MARK_DOOR)
    mw_maze_set_wall (maze, mark.cell, mark.side, TRUE);
  maze->properties.marks[role] = mark;
}

void
mw_maze_mark_cell_or_gap (MwMap *maze, MwRole role, MwPoint cell)
{
  MwMark mark = MW_CELL_MARK (cell);

  for (MwSide side = 0; side < MW_N_SIDES; side++)
    if (mw_maze_is_outer (maze, cell, side) && !mw_maze_has_wall (maze, cell, side))
      mark = MW_DOOR_MARK (cell, side);

  mw_maze_set_mark (maze, role, mark);
}

int
mw_maze_count_marks (const MwMap *maze)
{
  return (mw_maze_get_mark (maze, MW_START).type != MW_MARK_NONE)
         + (mw_maze_get_mark (maze, MW_END).type != MW_MARK_NONE);
}

void
mw_maze_swap_marks (MwMap *maze)
{
  MwMark start = mw_maze_get_mark (maze, MW_START);

  maze->properties.marks[MW_START] = mw_maze_get_mark (maze, MW_END);
  maze->properties.marks[MW_END] = start;
}

gboolean
mw_maze_is_marked (const MwMap *maze, MwPoint cell)
{
  return mw_maze_has_mark_in (maze, MW_START, cell) || mw_maze_has_mark_in (maze, MW_END, cell);
}

gboolean
mw_maze_find_mark (const MwMap *maze, MwMark mark, MwRole *role)
{
  for (*role = 0; mark.type != MW_MARK_NONE && *role < MW_N_ROLES; (*role)++)
    if (mw_mark_equal (mw_maze_get_mark (maze, *role), mark))
      return TRUE;

  return FALSE;
}

MwMark
mw_maze_door_at (const MwMap *maze, MwSide side, int offset)
{
  if (mw_side_is_vertical (side))
    return MW_DOOR_MARK (MW_POINT (side == MW_SIDE_LEFT ? 0 : maze->width - 1, offset), side);

  return MW_DOOR_MARK (MW_POINT (offset, side == MW_SIDE_TOP ? 0 : maze->height - 1), side);
}

MwMark
mw_maze_find_door (const MwMap *maze, MwSide side, int offset)
{
  MwMark door = mw_maze_door_at (maze, side, offset);

  while (mw_map_contains (maze, door.cell)
         && mw_maze_get_cell_type (maze, door.cell) == MW_CELL_OUTSIDE)
    door.cell = mw_point_step (door.cell, mw_side_opposite (side));

  return mw_maze_is_open (maze, door.cell) ? door : MW_NO_MARK;
}

int
mw_door_get_offset (MwMark door)
{
  return mw_side_is_vertical (door.side) ? door.cell.y : door.cell.x;
}

int
mw_maze_count_outer_walls (const MwMap *maze)
{
  return 2 * (maze->width + maze->height);
}

MwMark
mw_maze_get_outer_wall (const MwMap *maze, int index)
{
  for (MwSide side = MW_SIDE_LEFT;; side = (side + 1) % MW_N_SIDES)
    {
      int length = mw_side_is_vertical (side) ? maze->height : maze->width;

      if (index < length)
        return mw_maze_door_at (maze, side, index);
      index -= length;
    }
}

int
mw_maze_count_holes (const MwMap *maze)
{
  int holes = 0;

  for (int i = 0; i < mw_maze_count_outer_walls (maze); i++)
    {
      MwMark wall = mw_maze_get_outer_wall (maze, i);

      holes += !mw_maze_has_wall (maze, wall.cell, wall.side);
    }

  return holes;
}

void
mw_maze_close_border (MwMap *maze)
{
  for (int i = 0; i < mw_maze_count_outer_walls (maze); i++)
    {
      MwMark wall = mw_maze_get_outer_wall (maze, i);

      set_bit (maze, wall.cell, wall.side, TRUE);
    }
}
