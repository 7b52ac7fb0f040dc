#pragma once

#include "mw-map.h"

/* A maze's cell holds one bit for the wall on each of its sides, so neighbours both hold the wall
 * between them. A door is set into the outer wall: the bit under it stays, and moving the door
 * leaves no hole. An outer wall whose bit is clear is a hole. */
#define MW_ALL_WALLS 0x0f

#define MW_NO_MARK ((MwMark){ MW_MARK_NONE })
#define MW_CELL_MARK(cell) ((MwMark){ MW_MARK_CELL, (cell), MW_SIDE_TOP })
#define MW_DOOR_MARK(cell, side) ((MwMark){ MW_MARK_DOOR, (cell), (side) })

extern const MwKindInfo mw_maze_kind;

static inline gboolean
mw_maze_has_wall (const MwMap *maze, MwPoint cell, MwSide side)
{
  return (mw_map_get (maze, cell) & MW_SIDE_BIT (side)) != 0;
}

static inline gboolean
mw_maze_is_outer (const MwMap *maze, MwPoint cell, MwSide side)
{
  return !mw_map_contains (maze, mw_point_step (cell, side));
}

/* Neither a door nor a hole lets anyone out. */
static inline gboolean
mw_maze_can_step (const MwMap *maze, MwPoint cell, MwSide side)
{
  return !mw_maze_has_wall (maze, cell, side) && !mw_maze_is_outer (maze, cell, side);
}

static inline int
mw_maze_count_exits (const MwMap *maze, MwPoint cell)
{
  int exits = 0;

  for (MwSide side = 0; side < MW_N_SIDES; side++)
    exits += mw_maze_can_step (maze, cell, side);

  return exits;
}

static inline MwMark
mw_maze_get_mark (const MwMap *maze, MwRole role)
{
  return maze->properties.marks[role];
}

/* For each cell, a bit for each side to which one can step. */
guint8 *mw_maze_list_exits (const MwMap *maze);

/* Building a wall over a door removes the door; a door is open already. */
void mw_maze_set_wall (MwMap *maze, MwPoint cell, MwSide side, gboolean wall);
/* Every wall between two cells of @area. */
void mw_maze_build_walls (MwMap *maze, MwRect area);
/* Whether there is a wall to see: its bit is set, and no door is in it. */
gboolean mw_maze_shows_wall (const MwMap *maze, MwPoint cell, MwSide side);

/* A door that takes the other door's place removes it. */
void mw_maze_set_mark (MwMap *maze, MwRole role, MwMark mark);
void mw_maze_swap_marks (MwMap *maze);
gboolean mw_maze_find_mark (const MwMap *maze, MwMark mark, MwRole *role);

/* The door @offset cells from the top or the left; off the map if the side is shorter. */
MwMark mw_maze_door_at (const MwMap *maze, MwSide side, int offset);
int mw_door_get_offset (MwMark door);

/* Every outer wall in reading order: the left side, then top, right and bottom. */
int mw_maze_count_outer_walls (const MwMap *maze);
MwMark mw_maze_get_outer_wall (const MwMap *maze, int index);

int mw_maze_count_holes (const MwMap *maze);
void mw_maze_close_border (MwMap *maze);

/* The lattice gives walls coordinates too. It is 2w + 1 by 2h + 1 spots, with cells at odd, odd,
 * posts at even, even, and walls at the rest. */
static inline MwRect
mw_lattice_bounds (const MwMap *maze)
{
  return MW_RECT (0, 0, 2 * maze->width + 1, 2 * maze->height + 1);
}

static inline MwPoint
mw_lattice_from_cell (MwPoint cell)
{
  return MW_POINT (2 * cell.x + 1, 2 * cell.y + 1);
}

static inline gboolean
mw_lattice_is_wall (MwPoint spot)
{
  return ((spot.x ^ spot.y) & 1) != 0;
}

/* Names the wall at @spot by a cell of the maze and a side. FALSE if no wall can be there. */
gboolean mw_lattice_to_wall (const MwMap *maze, MwPoint spot, MwPoint *cell, MwSide *side);
/* The mark that could be at @spot: a cell, a door, or none. */
MwMark mw_lattice_to_mark (const MwMap *maze, MwPoint spot);
MwPoint mw_lattice_from_mark (MwMark mark);
/* Fills @solid with 1 for each post and visible wall of lattice row @y, else 0. */
void mw_lattice_get_row (const MwMap *maze, int y, guint8 *solid);
/* The same, but only beside and in the @count cells from column @first. */
void mw_lattice_get_span (const MwMap *maze, int y, int first, int count, guint8 *solid);
