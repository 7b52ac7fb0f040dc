#include "mw-lattice.h"

gboolean
mw_lattice_to_wall (const MwMap *maze, MwPoint point, MwPoint *cell, MwSide *side)
{
  if (!mw_lattice_is_wall (point) || !mw_rect_contains (mw_lattice_bounds (maze), point))
    return FALSE;

  *cell = mw_rect_clamp (mw_map_bounds (maze), MW_POINT (point.x / 2, point.y / 2));
  if (point.x % 2 == 0)
    *side = point.x == 2 * maze->width ? MW_SIDE_RIGHT : MW_SIDE_LEFT;
  else
    *side = point.y == 2 * maze->height ? MW_SIDE_BOTTOM : MW_SIDE_TOP;

  if (!mw_maze_is_open (maze, *cell) && mw_maze_is_open (maze, mw_point_step (*cell, *side)))
    {
      *cell = mw_point_step (*cell, *side);
      *side = mw_side_opposite (*side);
    }

  return TRUE;
}

MwMark
mw_lattice_to_mark (const MwMap *maze, MwPoint point)
{
  MwPoint cell;
  MwSide side;

  if (mw_lattice_to_wall (maze, point, &cell, &side))
    return mw_maze_faces_outside (maze, cell, side) ? MW_DOOR_MARK (cell, side) : MW_NO_MARK;
  if (point.x % 2 == 1 && point.y > 0
      && mw_maze_is_open (maze, MW_POINT (point.x / 2, point.y / 2)))
    return MW_CELL_MARK (MW_POINT (point.x / 2, point.y / 2));

  return MW_NO_MARK;
}

MwPoint
mw_lattice_from_mark (MwMark mark)
{
  MwPoint point = mw_lattice_from_cell (mark.cell);

  return mark.type == MW_MARK_DOOR ? mw_point_step (point, mark.side) : point;
}

void
mw_lattice_get_row (const MwMap *maze, int y, guint8 *values)
{
  mw_lattice_get_span (maze, y, 0, maze->width, values);
}

gboolean
mw_lattice_touches_outside (const MwMap *maze, MwPoint point)
{
  MW_FOR_EACH_CELL (cell, mw_lattice_get_cells (point))
    if (mw_maze_get_cell_type (maze, cell) == MW_CELL_OUTSIDE)
      return TRUE;

  return FALSE;
}

gboolean
mw_lattice_is_lone_post (const MwMap *maze, MwPoint point)
{
  MwPoint after = { point.x / 2, point.y / 2 }, before = { after.x - 1, after.y - 1 };

  return point.x % 2 == 0 && point.y % 2 == 0 && mw_map_contains (maze, before)
         && mw_map_contains (maze, after) && !mw_maze_has_wall (maze, before, MW_SIDE_RIGHT)
         && !mw_maze_has_wall (maze, before, MW_SIDE_BOTTOM)
         && !mw_maze_has_wall (maze, after, MW_SIDE_LEFT)
         && !mw_maze_has_wall (maze, after, MW_SIDE_TOP);
}

static gboolean
is_outside (const MwMap *maze, MwPoint point)
{
  for (int y = (point.y + 1) / 2 - 1; y <= point.y / 2; y++)
    for (int x = (point.x + 1) / 2 - 1; x <= point.x / 2; x++)
      if (mw_maze_get_cell_type (maze, MW_POINT (x, y)) != MW_CELL_OUTSIDE)
        return FALSE;

  return TRUE;
}

void
mw_lattice_get_span (const MwMap *maze, int y, int first, int count, guint8 *restrict values)
{
  const guint8 *cells =
      maze->cells + mw_map_index (maze, MW_POINT (0, MIN (y / 2, maze->height - 1)));
  gboolean posts = y % 2 == 0;
  MwSide across = y == 2 * maze->height ? MW_SIDE_BOTTOM : MW_SIDE_TOP;
  guint8 all = 0, across_bit = posts ? MW_SIDE_BIT (across) : 0;

  for (gssize x = first; x < first + count; x++)
    {
      guint8 cell = cells[x];

      values[2 * x] = posts | ((cell & MW_SIDE_BIT (MW_SIDE_LEFT)) != 0);
      values[2 * x + 1] = (cell & across_bit) != 0;
      all |= cell;
    }
  values[2 * (first + count)] = posts | (cells[first + count - 1] >> MW_SIDE_RIGHT & 1);

  for (int x = 2 * first; x <= 2 * (first + count) && (all & MW_CELL_TYPES); x++)
    if (is_outside (maze, MW_POINT (x, y)))
      values[x] = MW_LATTICE_OUTSIDE;
    else if (x & y & 1)
      values[x] = cells[x / 2] & MW_CELL_SOLID ? MW_LATTICE_WALL : MW_LATTICE_OPEN;

  for (MwRole role = 0; role < MW_N_ROLES; role++)
    {
      MwMark mark = mw_maze_get_mark (maze, role);
      MwPoint point = mw_lattice_from_mark (mark);

      if (mark.type == MW_MARK_DOOR && point.y == y)
        values[point.x] = MW_LATTICE_OPEN;
    }
}

void
mw_lattice_get_marked_row (const MwMap *maze, int y, guint8 *values)
{
  mw_lattice_get_row (maze, y, values);

  for (int role = MW_END; role >= MW_START; role--)
    {
      MwMark mark = mw_maze_get_mark (maze, role);
      MwPoint point = mw_lattice_from_mark (mark);

      if (mark.type != MW_MARK_NONE && point.y == y)
        values[point.x] = MW_LATTICE_START + role;
    }
}

void
mw_lattice_get_closed_row (const MwMap *maze, int y, guint8 *values)
{
  const MwMap unmarked = { maze->kind, maze->width, maze->height, maze->cells };
  int last = 2 * maze->width;

  mw_lattice_get_row (&unmarked, y, values);

  for (int x = 0; x <= last; x += y == 0 || y == 2 * maze->height ? 1 : last)
    if (values[x] == MW_LATTICE_OPEN)
      values[x] = MW_LATTICE_WALL;
}

void
mw_lattice_open_rooms (const MwMap *maze, int y, guint8 *values)
{
  for (int x = 2; y % 2 == 0 && x < 2 * maze->width; x += 2)
    if (values[x - 1] == MW_LATTICE_OPEN && mw_lattice_is_lone_post (maze, MW_POINT (x, y)))
      values[x] = MW_LATTICE_OPEN;
}
