/* Hexagons are pointed at the top and one cell wide, and odd rows are shifted right by half a cell.
 * Side 0 is the upper right one. */

#include "mw-grid.h"

#include <glib/gi18n.h>

#define RADIUS 0.57735026918962576451 /* from the centre to a corner */
#define ROW_HEIGHT (1.5 * RADIUS)

enum
{
  UPPER_RIGHT,
  RIGHT,
  LOWER_RIGHT,
  LOWER_LEFT,
  LEFT,
  UPPER_LEFT,
  N_SIDES
};

static MwVector
get_extent (const MwMap *maze)
{
  return MW_VECTOR (maze->width + (maze->height > 1 ? 0.5 : 0),
                    maze->height * ROW_HEIGHT + RADIUS / 2);
}

static int
count_sides (const MwMap *maze, MwPoint cell)
{
  return N_SIDES;
}

static MwPoint
get_neighbour (const MwMap *maze, MwPoint cell, int side, int *back)
{
  static const MwPoint steps[N_SIDES] = { { 0, -1 }, { 1, 0 },  { 0, 1 },
                                          { -1, 1 }, { -1, 0 }, { -1, -1 } };

  /* The steps are for an even row. An odd row meets the rows beside it one cell further right. */
  int shift = (cell.y & 1) != 0 && steps[side].y != 0;

  *back = (side + N_SIDES / 2) % N_SIDES;
  return MW_POINT (cell.x + steps[side].x + shift, cell.y + steps[side].y);
}

static MwVector
get_centre (const MwMap *maze, MwPoint cell)
{
  return MW_VECTOR (cell.x + 0.5 + 0.5 * (cell.y & 1), RADIUS + cell.y * ROW_HEIGHT);
}

/* Corners are counted in whole steps, so that neighbours compute the very same numbers. */
static int
get_side (const MwMap *maze, MwPoint cell, int side, MwVector *points)
{
  static const MwPoint corners[] = { { 1, 0 }, { 2, 1 }, { 2, 3 }, { 1, 4 },
                                     { 0, 3 }, { 0, 1 }, { 1, 0 } };

  for (int i = 0; i < 2; i++)
    points[i] = MW_VECTOR ((2 * cell.x + (cell.y & 1) + corners[side + i].x) * 0.5,
                           (3 * cell.y + corners[side + i].y) * (RADIUS / 2));
  return 2;
}

/* A point belongs to the nearest centre, which is in the row above it or in the row below. */
static MwPoint
find_cell (const MwMap *maze, MwVector position)
{
  MwPoint above = mw_vector_to_cell (MW_VECTOR (0, (position.y - RADIUS) / ROW_HEIGHT));
  MwPoint cells[2];

  for (int i = 0; i < 2; i++)
    cells[i] = mw_vector_to_cell (MW_VECTOR (position.x - 0.5 * ((above.y + i) & 1), above.y + i));

  return cells[mw_vector_distance (position, get_centre (maze, cells[1]))
               < mw_vector_distance (position, get_centre (maze, cells[0]))];
}

static int
get_side_for_arrow (MwPoint cell, MwSide arrow)
{
  static const int sides[MW_N_SIDES] = { UPPER_RIGHT, RIGHT, LOWER_RIGHT, LEFT };

  return sides[arrow];
}

const MwGridInfo mw_grid_hexagon = {
  .name = "hexagon",
  .noun = N_ ("a hexagon maze"),
  .max_sides = N_SIDES,
  .type_shift = 2,
  .passage = 1,
  .pitch = { 1, ROW_HEIGHT },
  .get_extent = get_extent,
  .count_sides = count_sides,
  .get_neighbour = get_neighbour,
  .get_side = get_side,
  .get_centre = get_centre,
  .find_cell = find_cell,
  .get_side_for_arrow = get_side_for_arrow,
};
