/* The square grid and the weave have the same cells, whose sides are the values of MwSide. */

#include "mw-grid.h"

#include <glib/gi18n.h>

static MwVector
get_extent (const MwMap *maze)
{
  return MW_VECTOR (maze->width, maze->height);
}

static int
count_sides (const MwMap *maze, MwPoint cell)
{
  return MW_N_SIDES;
}

static MwPoint
get_neighbour (const MwMap *maze, MwPoint cell, int side, int *back)
{
  *back = mw_side_opposite (side);
  return mw_point_step (cell, side);
}

static int
get_side (const MwMap *maze, MwPoint cell, int side, MwVector *points)
{
  static const MwPoint corners[] = { { 0, 0 }, { 1, 0 }, { 1, 1 }, { 0, 1 }, { 0, 0 } };

  for (int i = 0; i < 2; i++)
    points[i] = MW_VECTOR (cell.x + corners[side + i].x, cell.y + corners[side + i].y);
  return 2;
}

static MwVector
get_centre (const MwMap *maze, MwPoint cell)
{
  return MW_VECTOR (cell.x + 0.5, cell.y + 0.5);
}

static MwPoint
find_cell (const MwMap *maze, MwVector position)
{
  return mw_vector_to_cell (position);
}

static int
get_side_for_arrow (MwPoint cell, MwSide arrow)
{
  return arrow;
}

#define SQUARE_CELLS                                                                \
  .max_sides = MW_N_SIDES, .pitch = { 1, 1 }, .get_extent = get_extent,             \
  .count_sides = count_sides, .get_neighbour = get_neighbour, .get_side = get_side, \
  .get_centre = get_centre, .find_cell = find_cell, .get_side_for_arrow = get_side_for_arrow

const MwGridInfo mw_grid_square = {
  .name = "square",
  .noun = N_ ("a square maze"),
  .passage = 1,
  SQUARE_CELLS,
};

/* Its passages are drawn as tubes, which are narrower than the cells. */
const MwGridInfo mw_grid_weave = {
  .name = "weave",
  .noun = N_ ("a weave maze"),
  .type_shift = 2,
  .passage = 0.68,
  .has_crossings = TRUE,
  SQUARE_CELLS,
};
