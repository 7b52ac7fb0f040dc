/* Row 0 of a round maze is the cell in the middle, which has a radius of 1. Each further row is a
 * ring of depth 1, whose cells are counted clockwise from the top. */

#include "mw-grid.h"

#include <glib/gi18n.h>
#include <math.h>

/* Angles are counted in these steps of a circle: two for each cell of the largest ring. */
#define TURN 3072
#define FIRST_RING_CELLS 6

/* The cell in the middle has six outward sides in place of these. */
enum
{
  CLOCKWISE,
  INWARD,
  ANTICLOCKWISE,
  OUTWARD /* There are two of these where the next ring has twice the cells. */
};

typedef struct
{
  int ring_sizes[MW_MAX_RINGS + 1];
  MwVector directions[TURN + 1];
} Tables;

/* The rounding hides the last bits of sin() and cos(), which differ between systems. */
static void
fill_tables (Tables *tables)
{
  const double precision = 1 << 30;

  tables->ring_sizes[0] = 1;
  /* A ring doubles where 2π · ring / cells would exceed 3/2, and 355/113 stands for π. */
  for (int ring = 1, cells = FIRST_RING_CELLS; ring <= MW_MAX_RINGS; ring++)
    {
      if (4 * 355 * ring > 3 * 113 * cells)
        cells *= 2;
      tables->ring_sizes[ring] = cells;
    }

  for (int i = 0; i <= TURN; i++)
    tables->directions[i] = MW_VECTOR (round (sin (2 * G_PI * i / TURN) * precision) / precision,
                                       round (-cos (2 * G_PI * i / TURN) * precision) / precision);
}

static inline const Tables *
get_tables (void)
{
  static Tables tables;
  static gsize is_filled;

  if (g_once_init_enter (&is_filled))
    {
      fill_tables (&tables);
      g_once_init_leave (&is_filled, TRUE);
    }

  return &tables;
}

int
mw_ring_count_cells (int ring)
{
  return get_tables ()->ring_sizes[MIN (ring, MW_MAX_RINGS)];
}

static int
count_outward_sides (const MwMap *maze, int ring)
{
  if (ring == 0)
    return FIRST_RING_CELLS;

  return ring + 1 < maze->height && mw_ring_count_cells (ring + 1) > mw_ring_count_cells (ring) ? 2
                                                                                                : 1;
}

static MwVector
get_point (const MwMap *maze, double radius, int angle)
{
  MwVector direction = get_tables ()->directions[angle];

  return MW_VECTOR (maze->height + radius * direction.x, maze->height + radius * direction.y);
}

static MwVector
get_extent (const MwMap *maze)
{
  return MW_VECTOR (2 * maze->height, 2 * maze->height);
}

static int
count_sides (const MwMap *maze, MwPoint cell)
{
  if (cell.x >= mw_ring_count_cells (cell.y))
    return 0;

  return (cell.y > 0 ? OUTWARD : 0) + count_outward_sides (maze, cell.y);
}

static MwPoint
get_neighbour (const MwMap *maze, MwPoint cell, int side, int *back)
{
  int cells = mw_ring_count_cells (cell.y);

  if (cell.y == 0 || side >= OUTWARD)
    {
      *back = INWARD;
      return MW_POINT (cell.y > 0 ? cell.x * count_outward_sides (maze, cell.y) + side - OUTWARD
                                  : side,
                       cell.y + 1);
    }
  if (side == INWARD)
    {
      int siblings = count_outward_sides (maze, cell.y - 1);

      *back = (cell.y > 1 ? OUTWARD : 0) + cell.x % siblings;
      return MW_POINT (cell.x / siblings, cell.y - 1);
    }

  *back = side == CLOCKWISE ? ANTICLOCKWISE : CLOCKWISE;
  return MW_POINT ((cell.x + (side == CLOCKWISE ? 1 : cells - 1)) % cells, cell.y);
}

/* The lines stray from the circle by less than a five-hundredth of a cell. */
static int
get_arc (const MwMap *maze, int radius, int from, int to, MwVector *points)
{
  int lines = 1, step = to - from;

  for (; lines < MW_MAX_SIDE_POINTS - 1 && step % 2 == 0 && step * step * radius > 3600; step /= 2)
    lines *= 2;
  for (int i = 0; i <= lines; i++)
    points[i] = get_point (maze, radius, from + i * step);

  return lines + 1;
}

static int
get_side (const MwMap *maze, MwPoint cell, int side, MwVector *points)
{
  int width = TURN / mw_ring_count_cells (cell.y), first = cell.x * width;

  if (cell.y == 0 || side >= OUTWARD)
    {
      width /= count_outward_sides (maze, cell.y);
      first += width * (cell.y > 0 ? side - OUTWARD : side);
      return get_arc (maze, cell.y + 1, first, first + width, points);
    }
  if (side == INWARD)
    return get_arc (maze, cell.y, first + width, first, points);

  for (int i = 0; i < 2; i++)
    points[i] = side == CLOCKWISE ? get_point (maze, cell.y + 1 - i, first + width)
                                  : get_point (maze, cell.y + i, first);
  return 2;
}

static MwVector
get_centre (const MwMap *maze, MwPoint cell)
{
  return get_point (maze, cell.y > 0 ? cell.y + 0.5 : 0,
                    (2 * cell.x + 1) * (TURN / 2) / mw_ring_count_cells (cell.y));
}

static MwPoint
find_cell (const MwMap *maze, MwVector position)
{
  double right = position.x - maze->height, up = maze->height - position.y;
  double turns = atan2 (right, up) / (2 * G_PI);
  int ring = (int) fmin (hypot (right, up), maze->height);
  int cells = mw_ring_count_cells (MIN (ring, maze->height - 1));

  return MW_POINT ((int) ((turns + 1) * cells) % cells, ring);
}

/* Up leads inwards and Right clockwise, just as they do in the rows of the file. */
static int
get_side_for_arrow (MwPoint cell, MwSide arrow)
{
  static const int in_ring[MW_N_SIDES] = { INWARD, CLOCKWISE, OUTWARD, ANTICLOCKWISE };
  static const int in_middle[MW_N_SIDES] = { 0, 1, 3, 4 };

  return (cell.y > 0 ? in_ring : in_middle)[arrow];
}

const MwGridInfo mw_grid_round = {
  .name = "round",
  .noun = N_ ("a round maze"),
  .max_sides = FIRST_RING_CELLS,
  .type_shift = 2,
  .passage = 0.85,
  .pitch = { 1, 1 },
  .has_rings = TRUE,
  .get_extent = get_extent,
  .count_sides = count_sides,
  .get_neighbour = get_neighbour,
  .get_side = get_side,
  .get_centre = get_centre,
  .find_cell = find_cell,
  .get_side_for_arrow = get_side_for_arrow,
};
