#pragma once

#include "mw-maze.h"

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

/* Names the wall at @spot by a side of a cell, an open one if possible. FALSE if no wall can be
 * there. */
gboolean mw_lattice_to_wall (const MwMap *maze, MwPoint spot, MwPoint *cell, MwSide *side);
/* The mark that could be at @spot: a cell, a door, or none. */
MwMark mw_lattice_to_mark (const MwMap *maze, MwPoint spot);
MwPoint mw_lattice_from_mark (MwMark mark);

/* The one, two or four cells that @spot touches. Some may be off the map. */
static inline MwRect
mw_lattice_get_cells (MwPoint spot)
{
  return mw_rect_between (MW_POINT ((spot.x + 1) / 2 - 1, (spot.y + 1) / 2 - 1),
                          MW_POINT (spot.x / 2, spot.y / 2));
}

/* Whether any of them is outside. */
gboolean mw_lattice_touches_outside (const MwMap *maze, MwPoint spot);

/* Whether @spot is a post that no wall touches, as in the middle of a room. */
gboolean mw_lattice_is_lone_post (const MwMap *maze, MwPoint spot);

typedef enum
{
  MW_SPOT_OPEN,
  MW_SPOT_WALL,
  MW_SPOT_OUTSIDE,
  MW_SPOT_START, /* plus a role, for either mark */
  MW_SPOT_END,
  MW_N_SPOTS
} MwSpot;

/* Fills @spots with lattice row @y. Posts and solid cells are walls, and doors are open. */
void mw_lattice_get_row (const MwMap *maze, int y, guint8 *spots);
/* The same, but only beside and in the @count cells from column @first. */
void mw_lattice_get_span (const MwMap *maze, int y, int first, int count, guint8 *spots);
/* A row with start and end in it. The start wins a cell that both share. */
void mw_lattice_get_marked_row (const MwMap *maze, int y, guint8 *spots);
/* A row whose doors and holes are walled up. */
void mw_lattice_get_closed_row (const MwMap *maze, int y, guint8 *spots);

/* For a map of tiles with walls of one tile and cells of @corridor: the column or row of spots that
 * one of tiles lies in, the middle tile of a cell, and the map's size. */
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

/* Opens the lone posts in @spots, which are row @y. */
void mw_lattice_open_rooms (const MwMap *maze, int y, guint8 *spots);
