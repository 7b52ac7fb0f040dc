/* A grid says what shape the cells of a maze have. The functions here work on a maze of either
 * kind, because the square grid has a table too. Lengths are in cells, and y grows downwards. */

#pragma once

#include "mw-maze.h"

#define MW_MAX_SIDES 6
/* An arc is split into short lines, so a side has up to this many points. */
#define MW_MAX_SIDE_POINTS 9
#define MW_MAX_OUTLINE_POINTS (MW_MAX_SIDES * MW_MAX_SIDE_POINTS)
/* No point of a cell is farther from its centre than this, nor is the next cell of a row. */
#define MW_CELL_REACH 1.7

/* The sides of a cell are numbered clockwise from 0, and each is a bit in the cell's byte. */
struct _MwGridInfo
{
  const char *name; /* the name that scripts and files use */
  const char *noun; /* untranslated: "a round maze", for the end of a sentence */
  int max_sides;
  int type_shift;         /* how much higher than in a square maze the bits of a cell's type are */
  double passage;         /* the diameter of the largest circle that fits in every cell */
  MwVector pitch;         /* the distance between two columns, and between two rows */
  gboolean has_rings;     /* Each row is a ring, and the first is the cell in the middle. */
  gboolean has_crossings; /* See mw-crossings.h. */

  MwVector (*get_extent) (const MwMap *maze);
  /* Returns 0 for a byte that is no cell, because its ring is shorter than the map is wide. */
  int (*count_sides) (const MwMap *maze, MwPoint cell);
  /* Returns the cell behind @side, which may be off the map, and sets @back to its side there. */
  MwPoint (*get_neighbour) (const MwMap *maze, MwPoint cell, int side, int *back);
  /* Gets the points of @side in clockwise order, and returns their number. */
  int (*get_side) (const MwMap *maze, MwPoint cell, int side, MwVector *points);
  MwVector (*get_centre) (const MwMap *maze, MwPoint cell);
  /* Returns the cell that contains @position, which may be off the map. */
  MwPoint (*find_cell) (const MwMap *maze, MwVector position);
  /* Returns the side that an arrow key stands for. Every wall has an arrow in one of its cells. */
  int (*get_side_for_arrow) (MwPoint cell, MwSide arrow);
};

extern const MwGridInfo mw_grid_square, mw_grid_hexagon, mw_grid_triangle, mw_grid_round,
    mw_grid_weave;
/* The list ends with NULL. */
extern const MwGridInfo *const mw_grids[];

/* Returns NULL if there is no such grid. */
const MwGridInfo *mw_grid_find (const char *name);
/* Returns the number of cells in a row of a round maze. */
int mw_ring_count_cells (int ring);

/* A level counts as square. */
static inline const MwGridInfo *
mw_map_get_grid (const MwMap *map)
{
  return map->properties.grid != NULL ? map->properties.grid : &mw_grid_square;
}

/* A tab keeps the kind and the grid of its map, because its tools depend on them. */
static inline gboolean
mw_map_can_replace (const MwMap *map, const MwMap *other)
{
  return map->kind == other->kind && map->properties.grid == other->properties.grid;
}

static inline MwVector
mw_map_get_extent (const MwMap *map)
{
  return mw_map_get_grid (map)->get_extent (map);
}

static inline MwVector
mw_map_get_centre (const MwMap *map, MwPoint cell)
{
  return mw_map_get_grid (map)->get_centre (map, cell);
}

static inline MwPoint
mw_map_find_cell (const MwMap *map, MwVector position)
{
  return mw_map_get_grid (map)->find_cell (map, position);
}

/* Returns the whole squares of the plane that @map covers. */
MwRect mw_map_get_footprint (const MwMap *map);
/* Returns squares of the plane that contain the centres of @cells, and in a large area more. */
MwRect mw_map_get_footprint_of (const MwMap *map, MwRect cells);
/* Returns the cell of @map that is nearest to @cell in its rows and columns. */
MwPoint mw_map_clamp_cell (const MwMap *map, MwPoint cell);
/* Returns an untranslated noun for @map that names its grid, such as "a round maze". */
const char *mw_map_get_noun (const MwMap *map);
/* Returns a size such as "30 × 10" or "8 rings". */
char *mw_map_describe_size (const MwMap *map);

static inline int
mw_grid_count_cells_in_row (const MwMap *maze, int y)
{
  return mw_map_get_grid (maze)->has_rings ? mw_ring_count_cells (y) : maze->width;
}

/* Cells of every type count. */
static inline int
mw_grid_count_cells (const MwMap *maze)
{
  int count = 0;

  for (int y = 0; y < maze->height; y++)
    count += mw_grid_count_cells_in_row (maze, y);
  return count;
}

/* Returns 0 where there is no cell. */
static inline int
mw_grid_count_sides (const MwMap *maze, MwPoint cell)
{
  return mw_map_contains (maze, cell) ? mw_map_get_grid (maze)->count_sides (maze, cell) : 0;
}

static inline MwPoint
mw_grid_get_neighbour (const MwMap *maze, MwPoint cell, int side)
{
  int back;

  return mw_map_get_grid (maze)->get_neighbour (maze, cell, side, &back);
}

/* Cells off the map count as outside. */
static inline MwCellType
mw_grid_get_cell_type (const MwMap *maze, MwPoint cell)
{
  return mw_map_contains (maze, cell)
             ? mw_map_get (maze, cell) >> mw_map_get_grid (maze)->type_shift & MW_CELL_TYPES
             : MW_CELL_OUTSIDE;
}

static inline gboolean
mw_grid_is_open (const MwMap *maze, MwPoint cell)
{
  return mw_grid_get_cell_type (maze, cell) == MW_CELL_OPEN;
}

/* Returns the byte of a cell of @type that has all its walls. The bits of sides that a cell does
 * not have are always set. */
static inline guint8
mw_grid_get_sealed_cell (const MwGridInfo *grid, MwCellType type)
{
  return type << grid->type_shift | ((1 << grid->max_sides) - 1);
}

static inline gboolean
mw_grid_has_wall (const MwMap *maze, MwPoint cell, int side)
{
  return mw_map_get (maze, cell) >> side & 1;
}

/* These three mean the same as the functions for square mazes in mw-maze.h. */
gboolean mw_grid_is_inner (const MwMap *maze, MwPoint cell, int side);
gboolean mw_grid_faces_outside (const MwMap *maze, MwPoint cell, int side);
gboolean mw_grid_shows_wall (const MwMap *maze, MwPoint cell, int side);

MwVector mw_grid_get_side_middle (const MwMap *maze, MwPoint cell, int side);
/* Returns the direction out of @cell through @side, with a length of 1. */
MwVector mw_grid_get_side_normal (const MwMap *maze, MwPoint cell, int side);
/* Returns the centre of a marked cell, or the middle of a door. */
MwVector mw_grid_get_mark_position (const MwMap *maze, MwMark mark);
/* Gets up to MW_MAX_OUTLINE_POINTS corners of @cell, and returns their number. */
int mw_grid_get_outline (const MwMap *maze, MwPoint cell, MwVector *points);

/* This visits the cells that may reach into a box, at a cost that depends little on the others. */
typedef struct
{
  const MwMap *maze;
  MwBox box;
  MwPoint cell;
  MwVector centre;
} MwGridIter;

#define MW_FOR_EACH_CELL_NEAR(iter, maze, box) \
  for (MwGridIter iter = { (maze), (box), { -1, 0 } }; mw_grid_iter_next (&(iter));)
gboolean mw_grid_iter_next (MwGridIter *iter);
