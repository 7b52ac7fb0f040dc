#pragma once

#include "mw-maze.h"

/* The lattice gives coordinates to walls too. It has 2w + 1 by 2h + 1 points. A point is a cell if
 * both coordinates are odd, a post if both are even, and a wall otherwise. */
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
mw_lattice_is_wall (MwPoint point)
{
  return ((point.x ^ point.y) & 1) != 0;
}

/* Finds the cell, open if possible, and the side of the wall at @point. Fails if it is no wall. */
gboolean mw_lattice_to_wall (const MwMap *maze, MwPoint point, MwPoint *cell, MwSide *side);
/* Returns the mark that could be at @point: a cell, a door, or none. */
MwMark mw_lattice_to_mark (const MwMap *maze, MwPoint point);
MwPoint mw_lattice_from_mark (MwMark mark);

/* Returns the one, two or four cells that @point touches. Some may be off the map. */
static inline MwRect
mw_lattice_get_cells (MwPoint point)
{
  return mw_rect_between (MW_POINT ((point.x + 1) / 2 - 1, (point.y + 1) / 2 - 1),
                          MW_POINT (point.x / 2, point.y / 2));
}

gboolean mw_lattice_touches_outside (const MwMap *maze, MwPoint point);

/* Returns whether @point is a post that no wall touches, as in the middle of a room. */
gboolean mw_lattice_is_lone_post (const MwMap *maze, MwPoint point);

typedef enum
{
  MW_LATTICE_OPEN,
  MW_LATTICE_WALL,
  MW_LATTICE_OUTSIDE,
  MW_LATTICE_START, /* MW_LATTICE_START + role gives either mark */
  MW_LATTICE_END,
  MW_N_LATTICE_VALUES
} MwLatticeValue;

/* Fills @values with lattice row @y. Posts and solid cells are walls, and doors are open. */
void mw_lattice_get_row (const MwMap *maze, int y, guint8 *values);
/* Fills only the part of the row in and beside the @count cells from column @first. */
void mw_lattice_get_span (const MwMap *maze, int y, int first, int count, guint8 *values);
/* Also writes the start and the end. The start wins a cell that both share. */
void mw_lattice_get_marked_row (const MwMap *maze, int y, guint8 *values);
/* Fills a row in which doors and holes are walls. */
void mw_lattice_get_closed_row (const MwMap *maze, int y, guint8 *values);

/* These three are for a map of tiles whose walls are one tile thick and whose cells are @corridor
 * tiles wide. This one returns the lattice column or row that contains a tile. */
static inline int
mw_lattice_from_tile (int tile, int corridor)
{
  return 2 * (tile / (corridor + 1)) + (tile % (corridor + 1) != 0);
}

static inline MwPoint
mw_lattice_cell_to_tile (MwPoint cell, int corridor)
{
  return MW_POINT (cell.x * (corridor + 1) + (corridor + 1) / 2,
                   cell.y * (corridor + 1) + (corridor + 1) / 2);
}

static inline MwPoint
mw_lattice_count_tiles (const MwMap *maze, int corridor)
{
  return MW_POINT (maze->width * (corridor + 1) + 1, maze->height * (corridor + 1) + 1);
}

/* Opens the lone posts in @values, which hold row @y. */
void mw_lattice_open_rooms (const MwMap *maze, int y, guint8 *values);
