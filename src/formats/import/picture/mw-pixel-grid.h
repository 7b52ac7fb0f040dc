/* Fits a grid to the ink of a picture, and reads the maze on it. */

#pragma once

#include "mw-bitmap.h"
#include "mw-points.h"

/* The start and the end may each have a letter or an arrow, which covers up to two places. */
#define MW_MAX_STRAY_PLACES 4
#define MW_MIN_LETTER_SIZE 10

/* An axis describes the grid lines in one direction, in pixels. Tiles have lines of no width. */
typedef struct
{
  int cells;
  double first; /* the middle of the first line */
  double pitch, line;
  double border; /* the width of the first line */
} MwAxis;

typedef struct
{
  const MwBitmap *ink;
  MwAxis x, y;
  MwRect area;
  gboolean is_chosen; /* The user gave the number of cells. */
} MwPixelGrid;

typedef struct
{
  MwMap *maze;             /* NULL unless the walls explain the ink */
  gboolean is_tiled;       /* Each cell is a tile, and there are no thin walls. */
  gboolean is_open_ended;  /* The right and the bottom wall lie off the picture. */
  gboolean has_unread;     /* More is drawn on the floor than the marks. */
  gboolean may_be_swapped; /* Nothing tells the start from the end. */
  int n_colors;            /* of the floor */
} MwPixelReading;

typedef enum
{
  MW_VERDICT_NO_MAZE,
  MW_VERDICT_UNLIKELY,  /* It holds only if it explains all of the darkest colour. */
  MW_VERDICT_POSSIBLE,  /* It holds unless another grid or another ink is certain. */
  MW_VERDICT_LOST_MARK, /* The walls are right, but something among them is unexplained. */
  MW_VERDICT_CERTAIN
} MwVerdict;

/* Returns the MwPixelGrids that the ink in @area lies on, the likeliest first. They have @cells
 * cells, unless that is zero. */
GArray *mw_bitmap_find_grids (const MwBitmap *ink, MwRect area, MwPoint cells);
/* Reads the maze, and checks it against the pixels. */
MwPixelReading mw_pixel_grid_read (const MwPixelGrid *grid);
/* Judges whether the maze of @reading is a real one, and is on the right grid in the right ink. */
MwVerdict mw_pixel_grid_judge (const MwPixelGrid *grid, const MwPixelReading *reading);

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
  gboolean is_solved; /* A line of ink runs through passages. */
} MwSampler;

/* Fills in the points. It fails if one is neither wall nor floor, and must be cleared even then. */
gboolean mw_sampler_init (MwSampler *sampler, const MwPixelGrid *grid);
void mw_sampler_clear (MwSampler *sampler);
/* Returns whether the points match the pixels, are the whole maze, and fit no coarser grid. */
gboolean mw_sampler_explains_ink (const MwSampler *sampler);
/* Puts the start and the end among the points, and describes the floor in @reading. */
void mw_sampler_find_marks (MwSampler *sampler, MwPixelReading *reading);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MwSampler, mw_sampler_clear)
