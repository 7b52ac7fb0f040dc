/* These are the Room, Corridor and Carve tools for square mazes. */

#include "mw-maze-tools.h"

#include <math.h>

/* Changes a wall and its mirror images, but never the outer wall. */
static void
set_inner_wall (MwStroke *stroke, MwPoint cell, MwSide side, gboolean wall)
{
  MwPoint point = mw_point_step (mw_lattice_from_cell (cell), side), images[4];
  int count = mw_stroke_mirror_point (stroke, point, stroke->mirror, images);

  for (int i = 0; i < count; i++)
    if (mw_lattice_to_wall (stroke->map, images[i], &cell, &side)
        && mw_maze_is_inner (stroke->map, cell, side))
      mw_maze_set_wall (stroke->map, cell, side, wall);
}

/* A corridor runs along the longer axis first, or with Shift along the shorter one. */
static MwSide
get_direction (const MwStroke *stroke, MwPoint cell)
{
  MwPoint from = mw_stroke_clamp_to_cell (stroke, stroke->start),
          to = mw_stroke_clamp_to_cell (stroke, stroke->position);
  gboolean across_first =
      (ABS (to.x - from.x) >= ABS (to.y - from.y)) != ((stroke->flags & MW_PRESS_SHIFT) != 0);

  if (cell.x != to.x && (across_first || cell.y == to.y))
    return cell.x < to.x ? MW_SIDE_RIGHT : MW_SIDE_LEFT;

  return cell.y < to.y ? MW_SIDE_BOTTOM : MW_SIDE_TOP;
}

/* A corridor has side walls from the first wall that it crosses to the last, so that the rooms at
 * its ends stay open. If it crosses no wall, it has side walls all along. */
void
mw_maze_update_corridor (MwStroke *stroke)
{
  MwPoint from = mw_stroke_clamp_to_cell (stroke, stroke->start),
          to = mw_stroke_clamp_to_cell (stroke, stroke->position), cell = from;
  int length = mw_point_distance (from, to), first = length, last = -1;

  mw_stroke_rewind (stroke);
  for (int i = 0; i < length; i++, cell = mw_point_step (cell, get_direction (stroke, cell)))
    if (mw_maze_has_wall (stroke->map, cell, get_direction (stroke, cell)))
      {
        first = MIN (first, i);
        last = i;
      }

  cell = from;
  for (int i = 0; i < length; i++)
    {
      MwSide onwards = get_direction (stroke, cell);
      gboolean is_walled = last < 0 || (i >= first && i < last);

      mw_stroke_dab_with (stroke, &mw_ink_dig, mw_lattice_from_cell (cell));
      mw_stroke_dab_with (stroke, &mw_ink_dig,
                          mw_lattice_from_cell (mw_point_step (cell, onwards)));
      set_inner_wall (stroke, cell, onwards, FALSE);
      cell = mw_point_step (cell, onwards);

      for (MwSide side = 0; side < MW_N_SIDES && is_walled && i + 1 < length; side++)
        if (side != mw_side_opposite (onwards))
          set_inner_wall (stroke, cell, side, TRUE);
    }
}

/* The room's door is near the end of the drag. A wall that is open already is preferred. */
static void
draw_room (MwStroke *stroke)
{
  MwRect room = mw_stroke_get_drag_rect (stroke);
  MwMark door = MW_NO_MARK;
  double nearest = G_MAXDOUBLE;

  MW_FOR_EACH_CELL (cell, room)
    mw_stroke_dab_with (stroke, &mw_ink_dig, mw_lattice_from_cell (cell));

  MW_FOR_EACH_CELL (cell, room)
    for (MwSide side = 0; side < MW_N_SIDES; side++)
      {
        MwPoint next = mw_point_step (cell, side);
        gboolean is_around = !mw_rect_contains (room, next);
        double distance =
            hypot (next.x + 0.5 - stroke->position.x, next.y + 0.5 - stroke->position.y)
            + MW_MAX_MAZE_SIDE * 2 * mw_maze_has_wall (stroke->map, cell, side);

        if (is_around && mw_maze_is_inner (stroke->map, cell, side) && distance < nearest)
          {
            nearest = distance;
            door = MW_DOOR_MARK (cell, side);
          }

        set_inner_wall (stroke, cell, side, is_around);
      }

  if (door.type != MW_MARK_NONE)
    set_inner_wall (stroke, door.cell, door.side, FALSE);
}

void
mw_maze_update_room (MwStroke *stroke)
{
  MwRect room = mw_stroke_get_drag_rect (stroke);

  mw_stroke_redraw (stroke, draw_room, room, mw_rect_area (room));
}

/* The line stays on the map, so that a slip of the hand does not breach the outer wall. */
static void
carve_with (MwStroke *stroke, const MwInk *ink)
{
  stroke->ink = ink;
  mw_stroke_line (stroke, mw_lattice_from_cell (mw_stroke_clamp_to_cell (stroke, stroke->previous)),
                  mw_lattice_from_cell (mw_stroke_clamp_to_cell (stroke, stroke->position)));
  mw_stroke_sweep (stroke);
}

void
mw_maze_update_carve (MwStroke *stroke)
{
  /* Solid cells are opened first, because their walls cannot be removed before that. */
  carve_with (stroke, &mw_ink_dig);
  carve_with (stroke, &mw_ink_passage);
}
