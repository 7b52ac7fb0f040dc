/* Fits a grid to the ink of a picture, and reads the maze on it. */

#pragma once

#include "mw-bitmap.h"
#include "mw-points.h"

/* An axis describes the grid lines in one direction, in pixels. Tiles have lines of no width. */
typedef struct
{
  int cells;
  double first; /* the middle of the first line */
  double pitch, line;
} MwAxis;

typedef struct
{
  const MwBitmap *ink;
  MwAxis x, y;
} MwPixelGrid;

typedef enum
{
  MW_VERDICT_NO_MAZE,
  MW_VERDICT_UNLIKELY, /* It holds only if it explains all of the darkest colour. */
  MW_VERDICT_POSSIBLE, /* It holds unless another grid or another ink is certain. */
  MW_VERDICT_CERTAIN,
  MW_VERDICT_LOST_MARK /* The walls are right, but something among them is unexplained. */
} MwVerdict;

/* Returns the MwPixelGrids that the ink in @area lies on, the likeliest first. They have @cells
 * cells, unless that is zero. */
GArray *mw_bitmap_find_grids (const MwBitmap *ink, MwRect area, MwPoint cells);
/* Reads the maze, and checks it against the pixels. @maze is set unless the verdict is against it.
 */
MwVerdict mw_pixel_grid_read (const MwPixelGrid *grid, MwMap **maze);

/* A probe is a row of evenly spaced pixels that keeps clear of the ends of what it samples. */
typedef struct
{
  int first, step, count;
} MwProbe;

/* A sampler has a probe for each column and each row of the points that it has read. */
typedef struct
{
  const MwPixelGrid *grid;
  MwProbe *columns, *rows;
  MwPointGrid points;
} MwSampler;

/* Puts the start and the end among the points, where colours show them. Returns whether anything
 * else is drawn on the floor, and sets @n_colors to how many colours the floor has. */
gboolean mw_sampler_find_marks (MwSampler *sampler, int *n_colors);
