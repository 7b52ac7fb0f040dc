/* Guesses where the maze is in a photograph, and how many cells it has. */

#include "mw-bitmap.h"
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
        power[step] += cabs (sums[strip]) / sqrt (step);
      best = power[step] > power[best] ? step : best;
    }

  /* Thin lines are as strong at each multiple of their frequency. */
  for (int divisor = 8; divisor > 1; divisor--)
    {
      int step = (best + divisor / 2) / divisor;

      if (step >= 2 * STEPS_PER_CELL && power[step] > 0.45 * power[best]
          && power[step] > 0.8 * (power[step - STEPS_PER_CELL] + power[step + STEPS_PER_CELL]))
        return (double) best / divisor / STEPS_PER_CELL;
    }

  return (double) best / STEPS_PER_CELL;
}

MwPoint
mw_trace_guess_cells (const MwPicture *picture, const MwVector corners[4])
{
  return MW_POINT ((int) (count_cells (picture, corners, FALSE) + 0.45),
                   (int) (count_cells (picture, corners, TRUE) + 0.45));
}

/* Marks the pixels that differ from their surroundings in the way that walls do. */
static MwBitmap
find_ink (const MwRaster *raster)
{
  g_auto (MwRaster) mean = mw_raster_blur (raster, MAX (raster->width, raster->height) / 30 + 1);
  gsize area = (gsize) raster->width * raster->height;
  MwBitmap ink = { { raster->width, raster->height }, g_malloc (area) };
  double squares = 0, cubes = 0;

  for (gsize i = 0; i < area; i++)
    {
      double excess = raster->at[i] - mean.at[i];

      squares += excess * excess / (double) area;
      cubes += excess * excess * excess / (double) area;
    }

  double sign = cubes > 0.7 * pow (squares, 1.5) ? 1 : -1;

  for (gsize i = 0; i < area; i++)
    ink.at[i] = sign * (raster->at[i] - mean.at[i]) > sqrt (squares) * (0.4 + 0.6 * mean.at[i]);

  return ink;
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
  g_auto (MwBitmap) ink = find_ink (&raster);
  MwBlot maze = mw_bitmap_find_maze (&ink);

  for (int i = 0; i < 4; i++)
    outer.corners[i] = MW_VECTOR ((maze.corners[i].x + 0.5) * size.x / raster.width,
                                  (maze.corners[i].y + 0.5) * size.y / raster.height);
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
