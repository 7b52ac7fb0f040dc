/* Paints a maze whose cells are too small for detail, one row of pixels at a time. */

#include "mw-paint-private.h"

#include "mw-lattice.h"

#define SAMPLES 4 /* across a pixel, and down it */

/* Returns the lattice coordinate under @pixel. The first @wall_width pixels of a cell are wall. */
static int
pixel_to_lattice (const MwRaster *raster, int pixel, int count, int wall_width)
{
  int cell = MIN ((int) (pixel / raster->cell), count);

  return 2 * cell + (cell < count && pixel - cell * raster->cell >= wall_width);
}

/* Fills @colors for the visible points of lattice row @y. */
static void
color_points (const MwPainting *painting, const MwTints *tints, int y, guint8 *points,
              MwColor *colors)
{
  const MwMap *maze = painting->map;
  gsize row = (gsize) MIN (y / 2, maze->height - 1) * maze->width;
  int first = painting->cells.x, end = first + painting->cells.width;
  MwColor choices[] = { painting->style->paper, painting->style->ink, painting->style->backdrop };

  mw_lattice_get_span (maze, y, first, painting->cells.width, points);
  for (int x = first; x < end; x++)
    {
      if (tints != NULL)
        choices[0] = mw_tints_get (tints, row + x);
      colors[2 * x] = choices[points[2 * x]];
      colors[2 * x + 1] = choices[points[2 * x + 1]];
    }
  colors[2 * end] = choices[points[2 * end]];
}

static int
get_line_width (const MwViewport *view)
{
  return view->cell >= 2 ? MAX (1, (int) view->scale) : 1;
}

static void
write_lines (const MwPainting *painting, const MwTints *tints)
{
  const MwRaster *raster = &painting->raster;
  const MwMap *maze = painting->map;
  int width = raster->area.width, wall_width = get_line_width (painting->view);
  g_autofree int *columns = g_new (int, width);
  g_autofree guint8 *points = g_malloc (mw_lattice_bounds (maze).width);
  g_autofree MwColor *colors = g_new0 (MwColor, mw_lattice_bounds (maze).width);

  for (int x = 0; x < width; x++)
    columns[x] = pixel_to_lattice (raster, raster->area.x + x, maze->width, wall_width);

  for (int y = 0, previous = -1; y < raster->area.height; y++)
    {
      int row = pixel_to_lattice (raster, raster->area.y + y, maze->height, wall_width);
      guint32 *pixels = raster->data + y * raster->stride;

      if (row == previous)
        memcpy (pixels, pixels - raster->stride, width * sizeof *pixels);
      else
        {
          color_points (painting, tints, row, points, colors);
          for (int x = 0; x < width; x++)
            pixels[x] = colors[columns[x]];
        }
      previous = row;
    }
}

/* Returns the cell under one of the samples of @pixel, along an axis of @count cells. */
static int
get_sampled_cell (const MwRaster *raster, int pixel, int sample, int count)
{
  return MIN ((int) ((pixel + (sample + 0.5) / SAMPLES) / raster->cell), count - 1);
}

/* Spreads a colour to 16 bits a channel, so that one sum adds all three. */
static guint64
widen (MwColor color)
{
  return (color & 0xff00ff) | (guint64) (color & 0xff00) << 24;
}

static MwColor
get_mean (guint64 sum)
{
  sum /= (guint64) SAMPLES * SAMPLES;
  return (sum & 0xff00ff) | (sum >> 24 & 0xff00);
}

static void
list_shades (const MwStyle *style, guint64 shades[256])
{
  for (int walls = 0; walls <= MW_ALL_WALLS; walls++)
    shades[walls] = widen (
        mw_color_mix (style->paper, style->ink,
                      ((walls & 1) + (walls >> 1 & 1) + (walls >> 2 & 1) + (walls >> 3)) * 0.22));
  shades[MW_CELL_SOLID | MW_ALL_WALLS] = widen (style->ink);
  shades[MW_CELL_OUTSIDE | MW_ALL_WALLS] = widen (style->backdrop);
}

static void
tint_row (const MwPainting *painting, const MwTints *tints, int y, const int *columns)
{
  const MwRaster *raster = &painting->raster;
  gsize row = (gsize) get_sampled_cell (raster, raster->area.y + y, 1, painting->map->height)
              * painting->map->width;

  for (int x = 0; x < raster->area.width; x++)
    {
      gsize cell = row + columns[x * SAMPLES + 1];
      MwColor tint = mw_tints_get (tints, cell);

      if (tint != painting->style->paper && painting->map->cells[cell] <= MW_ALL_WALLS)
        raster->data[y * raster->stride + x] = tint;
    }
}

/* Below two pixels a cell, lines would make a moiré pattern. So a cell is shaded by its number of
 * walls, and a pixel is the mean of the cells under it. */
static void
write_shades (const MwPainting *painting, const MwTints *tints)
{
  const MwRaster *raster = &painting->raster;
  const MwMap *maze = painting->map;
  int width = raster->area.width, summed_row = -1;
  g_autofree int *columns = g_new0 (int, (gsize) width *SAMPLES);
  g_autofree guint64 *across = g_new0 (guint64, width), *sums = g_new (guint64, width);
  guint64 shades[256] = { 0 };

  list_shades (painting->style, shades);
  for (int i = 0; i < width * SAMPLES; i++)
    columns[i] = get_sampled_cell (raster, raster->area.x + i / SAMPLES, i % SAMPLES, maze->width);

  for (int y = 0; y < raster->area.height; y++)
    {
      memset (sums, 0, width * sizeof *sums);
      for (int sample = 0; sample < SAMPLES; sample++)
        {
          int row = get_sampled_cell (raster, raster->area.y + y, sample, maze->height);
          const guint8 *cells = maze->cells + (gsize) row * maze->width;
          const int *at = columns;

          for (int x = 0; x < width && row != summed_row; x++, at += SAMPLES)
            across[x] = shades[cells[at[0]]] + shades[cells[at[1]]] + shades[cells[at[2]]]
                        + shades[cells[at[3]]];
          summed_row = row;
          for (int x = 0; x < width; x++)
            sums[x] += across[x];
        }

      for (int x = 0; x < width; x++)
        raster->data[y * raster->stride + x] = get_mean (sums[x]);
      if (tints != NULL)
        tint_row (painting, tints, y, columns);
    }
}

void
mw_paint_fine_maze (MwPainting *painting)
{
  MwTints tints;
  gboolean tinted = mw_tints_init (&tints, painting);
  gboolean has_lines = mw_viewport_to_device (painting->view, painting->view->cell) >= 2;

  if (!mw_raster_begin (painting, 0, has_lines ? get_line_width (painting->view) : 0))
    return;

  (has_lines ? write_lines : write_shades) (painting, tinted ? &tints : NULL);
  mw_raster_end (painting);
}
