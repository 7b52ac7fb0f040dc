#include "mw-paint-private.h"

#include "mw-glyphs.h"
#include "mw-maze.h"
#include "mw-tiles.h"

#include <math.h>

/* With smaller cells there are so many walls in sight that pixels beat paths. */
#define MIN_PATH_CELL 10
#define MIN_GLYPH_SIZE 14

double
mw_paint_get_wall_width (const MwView *view)
{
  return view->wall > 0 ? view->wall : fmax (1, floor (view->cell / 7));
}

/* A wall from post @from to post @to. */
static void
add_run (cairo_t *cr, const MwView *view, MwPoint from, MwPoint to)
{
  double width = mw_paint_get_wall_width (view);
  MwVector corner = mw_view_to_pixel (view, MW_VECTOR (from.x, from.y));

  cairo_rectangle (cr, corner.x - floor (width / 2), corner.y - floor (width / 2),
                   (to.x - from.x) * view->cell + width, (to.y - from.y) * view->cell + width);
}

void
mw_paint_add_wall (cairo_t *cr, const MwView *view, MwPoint spot)
{
  add_run (cr, view, MW_POINT (spot.x / 2, spot.y / 2),
           MW_POINT ((spot.x + 1) / 2, (spot.y + 1) / 2));
}

/* Whether a wall runs from @post to the next one down, or to the right. */
static gboolean
has_wall_from (const MwMap *maze, MwPoint post, gboolean down)
{
  if (down)
    return post.x < maze->width
               ? mw_maze_shows_wall (maze, post, MW_SIDE_LEFT)
               : mw_maze_shows_wall (maze, MW_POINT (post.x - 1, post.y), MW_SIDE_RIGHT);

  return post.y < maze->height
             ? mw_maze_shows_wall (maze, post, MW_SIDE_TOP)
             : mw_maze_shows_wall (maze, MW_POINT (post.x, post.y - 1), MW_SIDE_BOTTOM);
}

/* Follows one grid line for @length cells, and merges walls in a row into one rectangle. */
static void
fill_line (const MwPainting *painting, MwPoint post, gboolean down, int length)
{
  MwPoint run_start = post;

  for (int i = 0; i <= length; i++)
    {
      MwPoint next = mw_point_step (post, down ? MW_SIDE_BOTTOM : MW_SIDE_RIGHT);

      if (i == length || !has_wall_from (painting->map, post, down))
        {
          if (!mw_point_equal (run_start, post))
            add_run (painting->cr, painting->view, run_start, post);
          run_start = next;
        }
      post = next;
    }

  cairo_fill (painting->cr);
}

static void
paint_walls (const MwPainting *painting)
{
  MwRect cells = painting->cells;

  mw_pen_color (painting->cr, painting->style->ink, 1);
  for (int y = cells.y; y <= cells.y + cells.height
                        && mw_progress_report (painting->style->progress, y,
                                               2 * (gsize) painting->map->height, NULL);
       y++)
    fill_line (painting, MW_POINT (cells.x, y), FALSE, cells.width);
  for (int x = cells.x; x <= cells.x + cells.width
                        && mw_progress_report (painting->style->progress, painting->map->width + x,
                                               2 * (gsize) painting->map->width, NULL);
       x++)
    fill_line (painting, MW_POINT (x, cells.y), TRUE, cells.height);
}

static void
paint_paper (const MwPainting *painting)
{
  MwRect cells = painting->cells;
  MwVector first = mw_view_to_pixel (painting->view, MW_VECTOR (cells.x, cells.y));
  MwVector last =
      mw_view_to_pixel (painting->view, MW_VECTOR (cells.x + cells.width, cells.y + cells.height));
  MwColor line = mw_color_mix (painting->style->paper, painting->style->ink, 0.11);
  double cell = painting->view->cell;

  mw_pen_box (painting->cr, first.x, first.y, last.x, last.y, painting->style->paper, 1);

  for (int x = 0; painting->style->grid && x <= cells.width; x++)
    mw_pen_box (painting->cr, first.x + x * cell, first.y, first.x + x * cell + 1, last.y, line, 1);
  for (int y = 0; painting->style->grid && y <= cells.height; y++)
    mw_pen_box (painting->cr, first.x, first.y + y * cell, last.x, first.y + y * cell + 1, line, 1);
}

/* The lattice coordinate under @pixel: a cell's first pixel, or more on a dense screen, is wall. */
static int
pixel_to_lattice (const MwRaster *raster, int pixel, int count, int wall_width)
{
  int cell = MIN ((int) (pixel / raster->cell), count);

  return 2 * cell + (cell < count && pixel - cell * raster->cell >= wall_width);
}

static void
write_lines (const MwPainting *painting, const MwRaster *raster)
{
  const MwMap *maze = painting->map;
  const MwColor colors[] = { painting->style->paper, painting->style->ink };
  g_autofree int *columns = g_new (int, raster->area.width);
  g_autofree guint8 *solid = g_malloc (mw_lattice_bounds (maze).width);
  int wall_width = painting->view->cell >= 2 ? painting->cache->scale : 1;

  for (int x = 0; x < raster->area.width; x++)
    columns[x] = pixel_to_lattice (raster, raster->area.x + x, maze->width, wall_width);

  for (int y = 0, previous = -1; y < raster->area.height; y++)
    {
      int row = pixel_to_lattice (raster, raster->area.y + y, maze->height, wall_width);
      guint32 *pixels = raster->data + y * raster->stride;

      if (row == previous)
        memcpy (pixels, pixels - raster->stride, raster->area.width * sizeof *pixels);
      else
        {
          mw_lattice_get_span (maze, row, painting->cells.x, painting->cells.width, solid);
          for (int x = 0; x < raster->area.width; x++)
            pixels[x] = colors[solid[columns[x]]];
        }
      previous = row;
    }
}

/* Too small for lines: each pixel is as dark as its cell has walls. */
static void
write_shades (const MwPainting *painting, const MwRaster *raster)
{
  const MwMap *maze = painting->map;
  g_autofree int *columns = g_new (int, raster->area.width);
  MwColor colors[MW_ALL_WALLS + 1];

  for (int walls = 0; walls <= MW_ALL_WALLS; walls++)
    colors[walls] =
        mw_color_mix (painting->style->paper, painting->style->ink,
                      ((walls & 1) + (walls >> 1 & 1) + (walls >> 2 & 1) + (walls >> 3)) * 0.22);
  for (int x = 0; x < raster->area.width; x++)
    columns[x] = mw_raster_get_cell (raster, raster->area.x + x, maze->width);

  for (int y = 0; y < raster->area.height; y++)
    {
      const guint8 *cells =
          maze->cells + mw_raster_get_cell (raster, raster->area.y + y, maze->height) * maze->width;

      for (int x = 0; x < raster->area.width; x++)
        raster->data[y * raster->stride + x] = colors[cells[columns[x]]];
    }
}

/* Over what the other two have written, wherever that is not a line. */
static void
write_tints (const MwPainting *painting, const MwRaster *raster)
{
  const MwMap *maze = painting->map;
  g_autofree int *columns = g_new (int, raster->area.width);
  MwTints tints;

  if (!mw_tints_init (&tints, painting))
    return;

  for (int x = 0; x < raster->area.width; x++)
    columns[x] = mw_raster_get_cell (raster, raster->area.x + x, maze->width);

  for (int y = 0; y < raster->area.height; y++)
    {
      gsize row =
          (gsize) mw_raster_get_cell (raster, raster->area.y + y, maze->height) * maze->width;
      guint32 *pixels = raster->data + y * raster->stride;

      for (int x = 0; x < raster->area.width; x++)
        {
          MwColor tint = mw_tints_get (&tints, row + columns[x]);

          if (tint != painting->style->paper && pixels[x] != painting->style->ink)
            pixels[x] = tint;
        }
    }
}

void
mw_paint_mark (cairo_t *cr, const MwView *view, const MwStyle *style, MwMark mark, MwRole role)
{
  MwPoint spot = mw_lattice_from_mark (mark);
  MwVector middle = mw_view_to_pixel (view, MW_VECTOR (spot.x / 2.0, spot.y / 2.0));
  double size = fmax (view->cell * 0.86, MIN_GLYPH_SIZE);

  if (mark.type == MW_MARK_NONE)
    return;

  mw_pen_enter_square (cr, MW_VECTOR (middle.x - size / 2, middle.y - size / 2), size);
  mw_glyph_draw (cr, role == MW_START ? MW_THING_START : MW_THING_FINISH,
                 mark.type == MW_MARK_DOOR ? mw_side_opposite (mark.side) * G_PI_2 : G_PI_2);
  cairo_restore (cr);
}

static void
fill_marked_cells (const MwPainting *painting, double alpha)
{
  double wall = mw_paint_get_wall_width (painting->view), inset = ceil (wall / 2),
         size = painting->view->cell - wall;

  for (MwRole role = 0; role < MW_N_ROLES; role++)
    {
      MwMark mark = mw_maze_get_mark (painting->map, role);
      MwVector corner = mw_view_to_pixel (painting->view, MW_VECTOR (mark.cell.x, mark.cell.y));

      if (mark.type != MW_MARK_NONE && painting->style->mark_colors[role] != MW_TRANSPARENT)
        mw_pen_box (painting->cr, corner.x + inset, corner.y + inset, corner.x + inset + size,
                    corner.y + inset + size, painting->style->mark_colors[role], alpha);
    }
}

void
mw_paint_maze (const MwPainting *painting)
{
  double route_width =
      fmax (1, floor ((painting->view->cell - mw_paint_get_wall_width (painting->view)) / 10) * 2);
  MwRaster raster;

  if (painting->style->plain)
    {
      fill_marked_cells (painting, 1);
      mw_paint_solution (painting, route_width);
      paint_walls (painting);
      return;
    }

  if (painting->cache == NULL || painting->view->cell >= MIN_PATH_CELL)
    {
      paint_paper (painting);
      mw_paint_tints (painting);
      fill_marked_cells (painting, 0.25);
      mw_paint_solution (painting, fmax (2, route_width));
      paint_walls (painting);
    }
  else if (mw_raster_begin (&raster, painting,
                            painting->view->cell >= 2 ? painting->cache->scale : 0))
    {
      (raster.cell >= 2 ? write_lines : write_shades) (painting, &raster);
      write_tints (painting, &raster);
      mw_raster_end (&raster, painting);
    }

  for (MwRole role = 0; role < MW_N_ROLES; role++)
    mw_paint_mark (painting->cr, painting->view, painting->style,
                   mw_maze_get_mark (painting->map, role), role);
}
