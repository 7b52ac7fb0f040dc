/* Guesses where the maze is in a photograph, and how many cells it has. */

#include "mw-components.h"
#include "mw-raster.h"

#include <complex.h>
#include <math.h>

#define SEARCH_SIDE 700
#define PROFILE_LENGTH 768
#define N_STRIPS 12
#define STEPS_PER_CELL 4
#define MAX_STEPS (STEPS_PER_CELL * PROFILE_LENGTH / 4)

/* Returns the number of cells from @corners[0] to @corners[1], with a fraction if the corners lie
 * outside the middle of the outer wall. It is the frequency at which the ink repeats. */
static double
count_cells (const MwPicture *picture, const MwVector corners[4], gboolean is_vertical)
{
  MwTraceGrid grid = { { corners[0], corners[1], corners[2], corners[3] }, { 1, 1 } };
  MwPoint size = { PROFILE_LENGTH, PROFILE_LENGTH / 2 };
  g_auto (MwRaster) raster =
      mw_raster_new (picture, &grid, is_vertical ? MW_POINT (size.y, size.x) : size, 0);
  float strips[N_STRIPS][PROFILE_LENGTH] = { 0 };
  double power[MAX_STEPS + 1] = { 0 };
  int best = 2 * STEPS_PER_CELL;

  MW_FOR_EACH_CELL (at, MW_RECT (0, 0, size.x, size.y))
    strips[at.y * N_STRIPS / size.y][at.x] +=
        *mw_raster_get (&raster, is_vertical ? at.y : at.x, is_vertical ? at.x : at.y);

  /* Differences leave out uneven light. They favour high frequencies, which is partly undone. */
  for (int step = best; step < MAX_STEPS; step++)
    {
      double complex turn = cexp (2 * G_PI * I * step / STEPS_PER_CELL / PROFILE_LENGTH), wave = 1;
      double complex sums[N_STRIPS] = { 0 };

      for (int i = 1; i < PROFILE_LENGTH; i++, wave *= turn)
        for (int strip = 0; strip < N_STRIPS; strip++)
          sums[strip] += wave * (strips[strip][i] - strips[strip][i - 1]);
      for (int strip = 0; strip < N_STRIPS; strip++)
        power[step] += cabs (sums[strip]) / pow (step, 0.7);
      best = power[step] > power[best] ? step : best;
    }

  /* Thin lines are as strong at each multiple of their frequency. */
  for (int divisor = 8; divisor > 1; divisor--)
    {
      int step = (best + divisor / 2) / divisor;

      if (step >= 2 * STEPS_PER_CELL && power[step] > 0.55 * power[best])
        return (double) best / divisor / STEPS_PER_CELL;
    }

  return (double) best / STEPS_PER_CELL;
}

MwPoint
mw_trace_guess_cells (const MwPicture *picture, const MwVector corners[4])
{
  return MW_POINT ((int) (count_cells (picture, corners, FALSE) + 0.4),
                   (int) (count_cells (picture, corners, TRUE) + 0.4));
}

/* A blot is a connected piece of ink. */
typedef struct
{
  MwRect bounds;
  int outline; /* its length in pixels */
} Blot;

/* Marks the pixels that differ from their surroundings in the way that walls do. */
static guint8 *
find_ink (const MwRaster *raster)
{
  g_auto (MwRaster) mean = mw_raster_blur (raster, MAX (raster->width, raster->height) / 30 + 1);
  gsize area = (gsize) raster->width * raster->height;
  guint8 *ink = g_malloc (area);
  double squares = 0, cubes = 0;

  for (gsize i = 0; i < area; i++)
    {
      double excess = raster->at[i] - mean.at[i];

      squares += excess * excess / (double) area;
      cubes += excess * excess * excess / (double) area;
    }

  double sign = cubes > 0.7 * pow (squares, 1.5) ? 1 : -1;

  for (gsize i = 0; i < area; i++)
    ink[i] = sign * (raster->at[i] - mean.at[i]) > sqrt (squares) * (0.4 + 0.6 * mean.at[i]);

  return ink;
}

static Blot *
find_blots (const guint8 *ink, MwPoint size, MwComponents *links)
{
  Blot *blots = g_new0 (Blot, (gsize) size.x * size.y);
  MwRect bounds = { 0, 0, size.x, size.y };

  for (int i = 0; i < size.x * size.y; i++)
    if (ink[i])
      MW_FOR_EACH_CELL (near,
                        mw_rect_intersect (MW_RECT (i % size.x - 2, i / size.x, 5, 3), bounds))
        if (ink[near.y * size.x + near.x])
          mw_components_join (links, i, near.y * size.x + near.x);

  for (int i = 0; i < size.x * size.y; i++)
    if (ink[i])
      {
        Blot *blot = &blots[mw_components_find (links, i)];

        blot->bounds = mw_rect_union (blot->bounds, MW_RECT (i % size.x, i / size.x, 1, 1));
        blot->outline += (i > 0 && !ink[i - 1]) + (i >= size.x && !ink[i - size.x]);
      }

  return blots;
}

/* The way between the doors cuts the walls into pieces that reach into each other. The edge of the
 * page lies all round them instead, and a speck is small. */
static gboolean
belongs_to_maze (const Blot *blot, const Blot *largest)
{
  MwRect shared = mw_rect_intersect (blot->bounds, largest->bounds);
  int side = MAX (blot->bounds.width, blot->bounds.height);

  return blot->outline > 0 && 8 * side > largest->bounds.width
         && (6 * blot->outline > largest->outline && blot->outline > 5 * side
                 ? !mw_rect_is_empty (shared)
                 : 5 * mw_rect_area (shared) > 4 * mw_rect_area (blot->bounds));
}

/* The corners are the ink of the maze that lies farthest along each diagonal. */
static void
find_corners (const MwRaster *raster, MwVector corners[4])
{
  static const MwPoint diagonals[] = { { -1, -1 }, { 1, -1 }, { 1, 1 }, { -1, 1 } };
  int area = raster->width * raster->height;
  g_autofree guint8 *ink = find_ink (raster);
  g_autoptr (MwComponents) links = mw_components_new (area);
  g_autofree Blot *blots = find_blots (ink, MW_POINT (raster->width, raster->height), links);
  const Blot *largest = blots;

  for (int i = 0; i < area; i++)
    largest = blots[i].outline > largest->outline ? &blots[i] : largest;
  for (int corner = 0; corner < 4; corner++)
    corners[corner] = MW_VECTOR (-diagonals[corner].x * area, -diagonals[corner].y * area);

  MW_FOR_EACH_CELL (at, MW_RECT (0, 0, raster->width, raster->height))
    if (belongs_to_maze (&blots[mw_components_find (links, at.y * raster->width + at.x)], largest))
      for (int i = 0; i < 4; i++)
        if (diagonals[i].x * (at.x + 0.5 - corners[i].x)
                + diagonals[i].y * (at.y + 0.5 - corners[i].y)
            > 0)
          corners[i] = MW_VECTOR (at.x + 0.5, at.y + 0.5);
}

MwTraceGrid
mw_trace_guess_grid (const MwPicture *picture)
{
  MwPoint size = mw_picture_get_size (picture);
  MwTraceGrid whole = { { { 0, 0 }, { size.x, 0 }, { size.x, size.y }, { 0, size.y } }, { 1, 1 } };
  MwTraceGrid outer = whole, grid;
  double scale = (double) SEARCH_SIDE / MAX (MAX (size.x, size.y), SEARCH_SIDE);
  g_auto (MwRaster) raster = mw_raster_new (
      picture, &whole, MW_POINT ((int) ceil (size.x * scale), (int) ceil (size.y * scale)), 0);

  find_corners (&raster, outer.corners);
  for (int i = 0; i < 4; i++)
    outer.corners[i] = MW_VECTOR (outer.corners[i].x * size.x / raster.width,
                                  outer.corners[i].y * size.y / raster.height);
  if (!mw_trace_grid_is_valid (&outer))
    outer = whole;

  MwVector cells = { count_cells (picture, outer.corners, FALSE),
                     count_cells (picture, outer.corners, TRUE) };

  /* What exceeds a whole number of cells is the thickness of the outer wall. */
  grid.cells = MW_POINT ((int) (cells.x + 0.3), (int) (cells.y + 0.3));

  MwVector inset = { (1 - grid.cells.x / cells.x) / 2, (1 - grid.cells.y / cells.y) / 2 };

  for (int i = 0; i < 4; i++)
    grid.corners[i] =
        mw_trace_grid_to_pixel (&outer, MW_VECTOR (i == 1 || i == 2 ? 1 - inset.x : inset.x,
                                                   i >= 2 ? 1 - inset.y : inset.y));

  if (!mw_trace_grid_is_valid (&grid))
    return whole;
  return grid;
}
