/* Triangles have sides of length 1, and point up where x + y is even. Side 0 is horizontal. */

#include "mw-grid.h"

#include <glib/gi18n.h>
#include <math.h>

#define HEIGHT 0.86602540378443864676
#define N_SIDES 3
#define BASE 0

static gboolean
points_up (MwPoint cell)
{
  return ((cell.x ^ cell.y) & 1) == 0;
}

static MwVector
get_extent (const MwMap *maze)
{
  return MW_VECTOR ((maze->width + 1) / 2.0, maze->height * HEIGHT);
}

static int
count_sides (const MwMap *maze, MwPoint cell)
{
  return N_SIDES;
}

/* A neighbour is the same triangle turned by half a circle, so a side has one number in both. */
static MwPoint
get_neighbour (const MwMap *maze, MwPoint cell, int side, int *back)
{
  static const MwPoint steps[N_SIDES] = { { 0, 1 }, { -1, 0 }, { 1, 0 } };

  *back = side;
  return points_up (cell) ? mw_point_add (cell, steps[side])
                          : mw_point_subtract (cell, steps[side]);
}

static int
get_side (const MwMap *maze, MwPoint cell, int side, MwVector *points)
{
  static const MwPoint up[] = { { 2, 1 }, { 0, 1 }, { 1, 0 }, { 2, 1 } };
  static const MwPoint down[] = { { 0, 0 }, { 2, 0 }, { 1, 1 }, { 0, 0 } };
  const MwPoint *corners = points_up (cell) ? up : down;

  for (int i = 0; i < 2; i++)
    points[i] =
        MW_VECTOR ((cell.x + corners[side + i].x) * 0.5, (cell.y + corners[side + i].y) * HEIGHT);
  return 2;
}

static MwVector
get_centre (const MwMap *maze, MwPoint cell)
{
  return MW_VECTOR ((cell.x + 1) * 0.5, (3 * cell.y + 1 + points_up (cell)) * (HEIGHT / 3));
}

/* A box that is half a cell wide holds the left half of one triangle and the right half of the one
 * before it, with a diagonal between them. */
static MwPoint
find_cell (const MwMap *maze, MwVector position)
{
  MwVector in_boxes = { 2 * position.x, position.y / HEIGHT };
  MwPoint cell = mw_vector_to_cell (in_boxes);
  double across = in_boxes.x - cell.x, down = in_boxes.y - cell.y;

  cell.x -= across < (points_up (cell) ? 1 - down : down);
  return cell;
}

static int
get_side_for_arrow (MwPoint cell, MwSide arrow)
{
  return mw_side_is_vertical (arrow) ? 1 + ((arrow == MW_SIDE_RIGHT) == points_up (cell)) : BASE;
}

const MwGridInfo mw_grid_triangle = {
  .name = "triangle",
  .noun = N_ ("a triangle maze"),
  .max_sides = N_SIDES,
  .type_shift = 2,
  .passage = 2 * HEIGHT / 3,
  .pitch = { 0.5, HEIGHT },
  .get_extent = get_extent,
  .count_sides = count_sides,
  .get_neighbour = get_neighbour,
  .get_side = get_side,
  .get_centre = get_centre,
  .find_cell = find_cell,
  .get_side_for_arrow = get_side_for_arrow,
};
