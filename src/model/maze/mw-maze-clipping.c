/* This file copies, pastes, transforms and resizes mazes. A clip owns the walls around it, but the
 * outer wall belongs to the map. */

#include "mw-clip.h"
#include "mw-maze.h"
#include "mw-reshape.h"

static gboolean
find_mark (const MwMap *maze, MwRole role, MwPoint *cell)
{
  *cell = mw_maze_get_mark (maze, role).cell;
  return mw_maze_get_mark (maze, role).type != MW_MARK_NONE;
}

static void
copied (MwMap *clip, const MwMap *maze, const MwRegion *area)
{
  for (MwRole role = 0; role < MW_N_ROLES; role++)
    {
      MwMark mark = mw_maze_get_mark (maze, role);
      gboolean comes_along = mw_region_contains (area, mark.cell);

      mark.cell = mw_point_subtract (mark.cell, mw_rect_corner (area->bounds));
      if (comes_along)
        mw_maze_set_mark (clip, role, mark);
    }
}

static MwSide
transform_side (MwTransform transform, MwSide side)
{
  if (transform == MW_ROTATE_RIGHT || transform == MW_ROTATE_LEFT)
    return (side + (transform == MW_ROTATE_RIGHT ? 1 : 3)) % MW_N_SIDES;

  return mw_side_is_vertical (side) == (transform == MW_FLIP_HORIZONTAL) ? mw_side_opposite (side)
                                                                         : side;
}

static void
transformed (MwMap *result, const MwMap *clip, MwTransform transform)
{
  guint8 table[MW_ALL_WALLS + 1] = { 0 };

  for (int walls = 0; walls <= MW_ALL_WALLS; walls++)
    for (MwSide side = 0; side < MW_N_SIDES; side++)
      table[walls] |= (walls >> side & 1) << transform_side (transform, side);
  for (gsize i = 0; i < mw_map_area (result); i++)
    result->cells[i] = (result->cells[i] & MW_CELL_TYPES) | table[result->cells[i] & MW_ALL_WALLS];

  for (MwRole role = 0; role < MW_N_ROLES; role++)
    {
      MwMark *mark = &result->properties.marks[role];

      *mark =
          (MwMark){ mark->type,
                    mw_transform_cell (transform, MW_POINT (clip->width, clip->height), mark->cell),
                    transform_side (transform, mark->side) };
    }
}

static void
set_cell (MwMap *maze, MwPoint cell, guint8 value)
{
  mw_maze_set_cell_type (maze, cell, value & MW_CELL_TYPES);

  for (MwSide side = 0; side < MW_N_SIDES; side++)
    if ((mw_map_get (maze, cell) ^ value) & MW_SIDE_BIT (side)
        && mw_maze_is_inner (maze, cell, side))
      mw_maze_set_wall (maze, cell, side, (value & MW_SIDE_BIT (side)) != 0);
}

static void
fill (MwMap *maze, const MwRegion *area, guint8 value)
{
  for (MwRole role = 0; role < MW_N_ROLES; role++)
    if (mw_region_contains (area, mw_maze_get_mark (maze, role).cell))
      mw_maze_set_mark (maze, role, MW_NO_MARK);

  MW_FOR_EACH_IN_REGION (cell, area)
    set_cell (maze, cell, value);
}

static void
clear (MwMap *maze, const MwRegion *area)
{
  fill (maze, area, 0);
}

/* The gap becomes solid, outside or uncarved if most cells around it are, and open otherwise. */
static void
fill_gap (MwMap *maze, const MwRegion *area, const int counts[256])
{
  int commonest = 0, most = 0;

  for (int walls = 0; walls < MW_ALL_WALLS; walls++)
    most += counts[walls];
  for (int value = MW_ALL_WALLS; value <= (MW_CELL_OUTSIDE | MW_ALL_WALLS); value += MW_CELL_SOLID)
    if (counts[value] > most)
      {
        commonest = value;
        most = counts[value];
      }

  fill (maze, area, commonest);
}

/* A start or end that is pasted over stays, because it is too important to lose by accident. */
static void
paste (MwMap *maze, const MwMap *clip, MwPoint corner, const MwRegion *area)
{
  MW_FOR_EACH_IN_REGION (cell, area)
    {
      guint8 value = mw_map_get (clip, mw_point_subtract (cell, corner));

      if (value <= MW_ALL_WALLS || !mw_maze_is_marked (maze, cell))
        set_cell (maze, cell, value);
    }

  for (MwRole role = 0; role < MW_N_ROLES; role++)
    {
      MwMark mark = mw_maze_get_mark (clip, role);

      mark.cell = mw_point_add (mark.cell, corner);
      if (mark.type == MW_MARK_NONE || !mw_maze_is_open (maze, mark.cell))
        continue;

      /* Away from the border, a door becomes a passage with the mark beside it. */
      if (mark.type == MW_MARK_DOOR && !mw_maze_faces_outside (maze, mark.cell, mark.side))
        {
          mw_maze_set_wall (maze, mark.cell, mark.side, FALSE);
          mark = MW_CELL_MARK (mark.cell);
        }
      mw_maze_set_mark (maze, role, mark);
    }
}

/* An inserted cell lengthens the one before it, and continues the walls beside it. */
static guint8
stretch (const MwMap *maze, const MwReshape *reshape, MwPoint cell, MwSide towards)
{
  MwPoint sides[2];

  mw_reshape_get_neighbours (reshape, cell, sides);

  guint8 before = mw_map_get (maze, sides[0]), after = mw_map_get (maze, sides[1]);
  guint8 ends = MW_SIDE_BIT (towards) | MW_SIDE_BIT (mw_side_opposite (towards));
  guint8 either = (before | after) & MW_ALL_WALLS & ~ends;

  if (before > MW_ALL_WALLS)
    return before;

  return (after > MW_ALL_WALLS ? before & ~ends : either) | (before & MW_SIDE_BIT (towards));
}

static void
remove_old_border (MwMap *result, const MwMap *maze, const MwReshape *reshape)
{
  for (int i = 0; i < mw_maze_count_outer_walls (maze); i++)
    {
      MwMark wall = mw_maze_get_outer_wall (maze, i);
      gboolean hole = !mw_maze_has_wall (maze, wall.cell, wall.side);

      if (mw_reshape_move (reshape, &wall.cell)
          && (hole || !mw_maze_is_outer (result, wall.cell, wall.side)))
        mw_maze_set_wall (result, wall.cell, wall.side, FALSE);
    }
}

static void
reshaped (MwMap *result, const MwMap *maze, const MwReshape *reshape)
{
  MW_FOR_EACH_CELL (cell, mw_map_bounds (result))
    {
      MwPoint source = mw_reshape_get_source (reshape, cell);
      MwSide towards = source.x == MW_NO_CELL ? MW_SIDE_RIGHT : MW_SIDE_BOTTOM;
      guint8 *walls = &result->cells[mw_map_index (result, cell)];

      if (source.x == MW_NO_CELL || source.y == MW_NO_CELL)
        {
          *walls = stretch (maze, reshape, cell, towards);
          mw_maze_set_wall (result, cell, mw_side_opposite (towards), FALSE);
        }

      /* Where two cells have become neighbours, a wall of either is a wall of both. */
      if (cell.x > 0 && (*walls >> MW_SIDE_LEFT ^ walls[-1] >> MW_SIDE_RIGHT) & 1)
        mw_maze_set_wall (result, cell, MW_SIDE_LEFT, TRUE);
      if (cell.y > 0 && (*walls >> MW_SIDE_TOP ^ walls[-result->width] >> MW_SIDE_BOTTOM) & 1)
        mw_maze_set_wall (result, cell, MW_SIDE_TOP, TRUE);
    }

  mw_maze_close_border (result);
  mw_maze_normalize (result);
  remove_old_border (result, maze, reshape);

  for (MwRole role = 0; role < MW_N_ROLES; role++)
    {
      MwMark mark = mw_maze_get_mark (maze, role);
      gboolean on_edge = mark.type == MW_MARK_DOOR && mw_maze_is_outer (maze, mark.cell, mark.side);

      if (mark.type == MW_MARK_NONE || !mw_reshape_move (reshape, &mark.cell))
        continue;

      MwMark door =
          on_edge ? mw_maze_find_door (result, mark.side, mw_door_get_offset (mark)) : MW_NO_MARK;

      if (door.type != MW_MARK_NONE)
        mark = door;
      else if (!mw_maze_faces_outside (result, mark.cell, mark.side))
        mark = MW_CELL_MARK (mark.cell);
      mw_maze_set_mark (result, role, mark);
    }
}

static gboolean
has_content (const MwMap *maze, MwPoint cell)
{
  if (!mw_maze_is_open (maze, cell))
    return mw_maze_get_cell_type (maze, cell) == MW_CELL_SOLID;
  if (mw_maze_is_marked (maze, cell))
    return TRUE;

  for (MwSide side = 0; side < MW_N_SIDES; side++)
    if (mw_maze_has_wall (maze, cell, side) && !mw_maze_is_outer (maze, cell, side))
      return TRUE;

  return FALSE;
}

const MwClipFuncs mw_maze_clip_funcs = { copied, transformed, reshaped,    paste,
                                         clear,  fill_gap,    has_content, find_mark };
