#pragma once

#include "mw-map.h"

/* A maze's cell holds one bit for the wall on each of its sides, so neighbours both hold the wall
 * between them. A door is set into the outer wall: the bit under it stays, and moving the door
 * leaves no hole. An outer wall whose bit is clear is a hole. */
#define MW_ALL_WALLS 0x0f

/* The type is in the bits above the walls. A cell that is not open has all its walls. */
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

/* Cells off the map count as outside. */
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

/* Returns whether a passage could be on this side, because both cells are open. */
static inline gboolean
mw_maze_is_inner (const MwMap *maze, MwPoint cell, MwSide side)
{
  return mw_maze_is_open (maze, cell) && mw_maze_is_open (maze, mw_point_step (cell, side));
}

/* Returns whether a door could be on this side. */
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

/* Returns whether @cell and its neighbour have a passage, or are both solid or both outside. */
static inline gboolean
mw_maze_same_region (const MwMap *maze, MwPoint cell, MwSide side)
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

/* Returns whether the mark for @role is in @cell or is one of its doors. */
static inline gboolean
mw_maze_has_mark_in (const MwMap *maze, MwRole role, MwPoint cell)
{
  return mw_maze_get_mark (maze, role).type != MW_MARK_NONE
         && mw_point_equal (mw_maze_get_mark (maze, role).cell, cell);
}

/* Returns a byte per cell, with a bit for each side through which one can step. */
guint8 *mw_maze_list_exits (const MwMap *maze);

/* Building a wall over a door removes the door; a door is open already. The walls of a cell that is
 * not open stay. */
void mw_maze_set_wall (MwMap *maze, MwPoint cell, MwSide side, gboolean wall);
/* Builds every wall between two cells of @area. */
void mw_maze_build_walls (MwMap *maze, MwRect area);
/* Returns whether a wall is visible: its bit is set, and no door is in it. */
gboolean mw_maze_shows_wall (const MwMap *maze, MwPoint cell, MwSide side);

/* A cell that becomes open keeps its walls. A mark goes with its cell, and a door that no longer
 * faces the outside becomes a mark in its cell. */
void mw_maze_set_cell_type (MwMap *maze, MwPoint cell, MwCellType type);
/* Opens a closed @cell and removes the walls between it and its open neighbours. */
void mw_maze_dig (MwMap *maze, MwPoint cell);
/* Repairs walls and marks after cell types were written directly into the cells. */
void mw_maze_normalize (MwMap *maze);
gsize mw_maze_count_cells (const MwMap *maze, MwCellType type);
/* Returns whether no cell is solid or outside. */
gboolean mw_maze_is_all_open (const MwMap *maze);
/* Returns whether a wall stands between any two open cells. */
gboolean mw_maze_has_thin_walls (const MwMap *maze);
/* Returns whether it has solid cells and no thin walls, so each cell can be written as one tile. */
gboolean mw_maze_is_tiled (const MwMap *maze);

/* A door that takes the other door's place removes it. */
void mw_maze_set_mark (MwMap *maze, MwRole role, MwMark mark);
/* Puts the mark in @cell, or makes it a door if the cell has a hole in the outer wall. */
void mw_maze_mark_cell_or_gap (MwMap *maze, MwRole role, MwPoint cell);
int mw_maze_count_marks (const MwMap *maze);
void mw_maze_swap_marks (MwMap *maze);
/* Returns whether the start or the end is in @cell or is one of its doors. */
gboolean mw_maze_is_marked (const MwMap *maze, MwPoint cell);
gboolean mw_maze_find_mark (const MwMap *maze, MwMark mark, MwRole *role);

/* Returns the door @offset cells from the top or left. It is off the map if the side is shorter. */
MwMark mw_maze_door_at (const MwMap *maze, MwSide side, int offset);
/* Moves that door inwards past any outside cells. Returns no mark if it meets no open cell. */
MwMark mw_maze_find_door (const MwMap *maze, MwSide side, int offset);
int mw_door_get_offset (MwMark door);

/* These enumerate the walls on the edge of the map: left, top, right, then bottom. */
int mw_maze_count_outer_walls (const MwMap *maze);
MwMark mw_maze_get_outer_wall (const MwMap *maze, int index);

int mw_maze_count_holes (const MwMap *maze);
void mw_maze_close_border (MwMap *maze);
