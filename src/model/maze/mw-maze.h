#pragma once

#include "mw-map.h"

/* A maze's cell holds one bit for the wall on each of its sides, so neighbours both hold the wall
 * between them. A door is set into the outer wall: the bit under it stays, and moving the door
 * leaves no hole. An outer wall whose bit is clear is a hole. */
#define MW_ALL_WALLS 0x0f

/* The bits above the walls. A cell that is not open has all its walls. */
typedef enum
{
  MW_CELL_OPEN = 0,
  MW_CELL_SOLID = 0x10,
  MW_CELL_OUTSIDE = 0x20 /* beyond the maze's outline */
} MwCellType;

#define MW_CELL_TYPES (MW_CELL_SOLID | MW_CELL_OUTSIDE)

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

/* What is off the map is outside. */
static inline MwCellType
mw_maze_get_cell_type (const MwMap *maze, MwPoint cell)
{
  return mw_map_contains (maze, cell) ? mw_map_get (maze, cell) & MW_CELL_TYPES : MW_CELL_OUTSIDE;
}

static inline gboolean
mw_maze_is_open (const MwMap *maze, MwPoint cell)
{
  return mw_maze_get_cell_type (maze, cell) == MW_CELL_OPEN;
}

/* Whether a passage could be there. */
static inline gboolean
mw_maze_is_inner (const MwMap *maze, MwPoint cell, MwSide side)
{
  return mw_maze_is_open (maze, cell) && mw_maze_is_open (maze, mw_point_step (cell, side));
}

/* Whether a door could be there. */
static inline gboolean
mw_maze_faces_outside (const MwMap *maze, MwPoint cell, MwSide side)
{
  return mw_maze_is_open (maze, cell)
         && mw_maze_get_cell_type (maze, mw_point_step (cell, side)) == MW_CELL_OUTSIDE;
}

/* Neither a door nor a hole lets anyone out. */
static inline gboolean
mw_maze_can_step (const MwMap *maze, MwPoint cell, MwSide side)
{
  return !mw_maze_has_wall (maze, cell, side) && !mw_maze_is_outer (maze, cell, side);
}

/* Whether @cell and the next are joined by a passage, or are both solid or both outside. */
static inline gboolean
mw_maze_are_one (const MwMap *maze, MwPoint cell, MwSide side)
{
  return mw_maze_is_open (maze, cell)
             ? !mw_maze_has_wall (maze, cell, side)
             : mw_maze_get_cell_type (maze, cell)
                   == mw_maze_get_cell_type (maze, mw_point_step (cell, side));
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

/* Building a wall over a door removes the door; a door is open already. The walls of a cell that is
 * not open stay. */
void mw_maze_set_wall (MwMap *maze, MwPoint cell, MwSide side, gboolean wall);
/* Every wall between two cells of @area. */
void mw_maze_build_walls (MwMap *maze, MwRect area);
/* Whether there is a wall to see: its bit is set, and no door is in it. */
gboolean mw_maze_shows_wall (const MwMap *maze, MwPoint cell, MwSide side);

/* A cell that becomes open keeps its walls. A mark goes with its cell, and a door that no longer
 * faces the outside becomes a mark in its cell. */
void mw_maze_set_cell_type (MwMap *maze, MwPoint cell, MwCellType type);
/* Makes @cell open, and one with the open cells around it. Does nothing if it is open. */
void mw_maze_dig (MwMap *maze, MwPoint cell);
/* Puts walls and marks right once types have been written straight into the cells. */
void mw_maze_settle (MwMap *maze);
gsize mw_maze_count_cells (const MwMap *maze, MwCellType type);
/* Whether every cell is open. */
gboolean mw_maze_is_plain (const MwMap *maze);
/* Whether a wall stands between any two open cells. */
gboolean mw_maze_has_thin_walls (const MwMap *maze);
/* Whether it has solid cells and no thin walls, so that a cell can be written as one tile. */
gboolean mw_maze_is_tiled (const MwMap *maze);

/* A door that takes the other door's place removes it. */
void mw_maze_set_mark (MwMap *maze, MwRole role, MwMark mark);
/* In @cell, or as its door if it has a gap in the outer wall. */
void mw_maze_mark_cell_or_gap (MwMap *maze, MwRole role, MwPoint cell);
int mw_maze_count_marks (const MwMap *maze);
void mw_maze_swap_marks (MwMap *maze);
/* Whether start or end is in @cell, or is a door of it. */
gboolean mw_maze_is_marked (const MwMap *maze, MwPoint cell);
gboolean mw_maze_find_mark (const MwMap *maze, MwMark mark, MwRole *role);

/* The door @offset cells from the top or the left; off the map if the side is shorter. */
MwMark mw_maze_door_at (const MwMap *maze, MwSide side, int offset);
/* What someone meets who comes in there, past any outside cells; no mark unless that is open. */
MwMark mw_maze_find_door (const MwMap *maze, MwSide side, int offset);
int mw_door_get_offset (MwMark door);

/* Every wall on the edge of the map, in reading order: the left side, then top, right and bottom.
 */
int mw_maze_count_outer_walls (const MwMap *maze);
MwMark mw_maze_get_outer_wall (const MwMap *maze, int index);

int mw_maze_count_holes (const MwMap *maze);
void mw_maze_close_border (MwMap *maze);
