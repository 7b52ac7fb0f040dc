/* A maze with small cells, row of pixels by row of pixels. */

#include "mw-paint-private.h"

#include "mw-lattice.h"

/* The lattice coordinate under @pixel: a cell's first pixel, or more on a dense screen, is wall. */
static int
pixel_to_lattice (const MwRaster *raster, int pixel, int count, int wall_width)
{
  int cell = MIN ((int) (pixel / raster->cell), count);

  return 2 * cell + (cell < count && pixel - cell * raster->cell >= wall_width);
}

/* Fills @colors for the visible spots of lattice row @y. */
static void
color_spots (const MwPainting *painting, const MwTints *tints, int y, guint8 *spots,
             MwColor *colors)
{
  const MwMap *maze = painting->map;
  gsize row = (gsize) MIN (y / 2, maze->height - 1) * maze->width;
  int first = painting->cells.x, end = first + painting->cells.width;
  MwColor choices[] = { painting->style->paper, painting->style->ink, painting->style->backdrop };

  mw_lattice_get_span (maze, y, first, painting->cells.width, spots);
  for (int x = first; x < end; x++)
    {
      if (tints != NULL)
        choices[0] = mw_tints_get (tints, row + x);
      colors[2 * x] = choices[spots[2 * x]];
      colors[2 * x + 1] = choices[spots[2 * x + 1]];
    }
  colors[2 * end] = choices[spots[2 * end]];
}

static void
write_lines (const MwPainting *painting, const MwTints *tints)
{
  const MwRaster *raster = &painting->raster;
  const MwMap *maze = painting->map;
  int width = raster->area.width,
      wall_width = painting->view->cell >= 2 ? painting->cache->scale : 1;
  g_autofree int *columns = g_new (int, width);
  g_autofree guint8 *spots = g_malloc (mw_lattice_bounds (maze).width);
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
          color_spots (painting, tints, row, spots, colors);
          for (int x = 0; x < width; x++)
            pixels[x] = colors[columns[x]];
        }
      previous = row;
    }
}

/* Too small for lines: each pixel has its cell's tint, or is as dark as the cell has walls. */
static void
write_shades (const MwPainting *painting, const MwTints *tints)
{
  const MwRaster *raster = &painting->raster;
  const MwMap *maze = painting->map;
  int width = raster->area.width;
  g_autofree int *columns = g_new (int, width);
  MwColor shades[(MW_CELL_OUTSIDE | MW_ALL_WALLS) + 1], paper = painting->style->paper;

  for (int walls = 0; walls <= MW_ALL_WALLS; walls++)
    shades[walls] =
        mw_color_mix (paper, painting->style->ink,
                      ((walls & 1) + (walls >> 1 & 1) + (walls >> 2 & 1) + (walls >> 3)) * 0.22);
  shades[MW_CELL_SOLID | MW_ALL_WALLS] = painting->style->ink;
  shades[MW_CELL_OUTSIDE | MW_ALL_WALLS] = painting->style->backdrop;
  for (int x = 0; x < width; x++)
    columns[x] = mw_raster_get_cell (raster, raster->area.x + x, maze->width);

  for (int y = 0; y < raster->area.height; y++)
    {
      gsize row =
          (gsize) mw_raster_get_cell (raster, raster->area.y + y, maze->height) * maze->width;
      guint32 *pixels = raster->data + y * raster->stride;
      const guint8 *cells = maze->cells + row;

      for (int x = 0; x < width; x++)
        {
          MwColor tint = tints != NULL ? mw_tints_get (tints, row + columns[x]) : paper;

          guint8 cell = cells[columns[x]];

          pixels[x] = tint != paper && cell <= MW_ALL_WALLS ? tint : shades[cell];
        }
    }
}

void
mw_paint_fine_maze (MwPainting *painting)
{
  MwTints tints;
  gboolean tinted = mw_tints_init (&tints, painting);

  if (!mw_raster_begin (painting, 0, painting->view->cell >= 2 ? painting->cache->scale : 0))
    return;

  (painting->raster.cell >= 2 ? write_lines : write_shades) (painting, tinted ? &tints : NULL);
  mw_raster_end (painting);
}
