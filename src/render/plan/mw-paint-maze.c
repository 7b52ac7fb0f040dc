/* Paints a maze whose cells are large enough to draw each wall as a rectangle. */

#include "mw-paint-private.h"

#include "mw-glyphs.h"
#include "mw-lattice.h"
#include "mw-tiles.h"

#include <math.h>

/* With smaller cells there are too many walls in sight to draw them one by one. */
#define MIN_DETAILED_CELL 10
#define MIN_GLYPH_SIZE 14

static double
get_wall_width (const MwViewport *view)
{
  return view->wall > 0 ? view->wall
                        : round (mw_viewport_to_device (view, fmax (1, floor (view->cell / 7))))
                              / mw_viewport_get_scale (view);
}

/* Returns how much of a wall lies before its grid line, rounded to whole device pixels. */
static double
get_wall_lead (const MwViewport *view)
{
  return floor (mw_viewport_to_device (view, get_wall_width (view)) / 2)
         / mw_viewport_get_scale (view);
}

/* Adds a wall from post @from to post @to. */
static void
add_run (const MwPainting *painting, MwPoint from, MwPoint to)
{
  double width = get_wall_width (painting->view), before = get_wall_lead (painting->view);
  MwVector first = mw_viewport_to_pixel (painting->view, MW_VECTOR (from.x, from.y));
  MwVector last = mw_viewport_to_pixel (painting->view, MW_VECTOR (to.x, to.y));

  mw_painting_add_box (painting, first.x - before, first.y - before, last.x - before + width,
                       last.y - before + width, painting->style->ink);
}

void
mw_paint_add_wall (cairo_t *cr, const MwViewport *view, MwPoint point)
{
  add_run (&(MwPainting){ cr, .view = view, .style = &(MwStyle){ 0 } },
           MW_POINT (point.x / 2, point.y / 2), MW_POINT ((point.x + 1) / 2, (point.y + 1) / 2));
}

/* Returns whether a wall runs from @post to the next one down, or to the right. */
static gboolean
has_wall_from (const MwMap *maze, MwPoint post, gboolean down)
{
  MwSide side = down ? MW_SIDE_LEFT : MW_SIDE_TOP;
  MwPoint before = mw_point_step (post, side);

  if (mw_maze_is_inner (maze, post, side))
    return mw_maze_has_wall (maze, post, side);

  return mw_map_contains (maze, post) ? mw_maze_shows_wall (maze, post, side)
                                      : mw_maze_shows_wall (maze, before, mw_side_opposite (side));
}

/* Fills each horizontal run of cells of @type as one rectangle that reaches @margin past them. */
static void
fill_cells (const MwPainting *painting, MwCellType type, double margin, MwColor color)
{
  MwRect cells = painting->cells;
  int end = cells.x + cells.width;

  for (int y = cells.y; y < cells.y + cells.height; y++)
    {
      const guint8 *row = painting->map->cells + mw_map_index (painting->map, MW_POINT (0, y));

      for (const guint8 *at = row + cells.x;
           (at = memchr (at, type | MW_ALL_WALLS, row + end - at)) != NULL;)
        {
          MwVector first = mw_viewport_to_pixel (painting->view, MW_VECTOR (at - row, y));

          while (at < row + end && (*at & type))
            at++;

          MwVector last = mw_viewport_to_pixel (painting->view, MW_VECTOR (at - row, y + 1));

          mw_painting_add_box (painting, first.x - margin, first.y - margin, last.x + margin,
                               last.y + margin, color);
        }
      mw_painting_fill_boxes (painting, color);
    }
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
            add_run (painting, run_start, post);
          run_start = next;
        }
      post = next;
    }

  mw_painting_fill_boxes (painting, painting->style->ink);
}

static void
paint_walls (const MwPainting *painting)
{
  MwRect cells = painting->cells;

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
  MwVector first = mw_viewport_to_pixel (painting->view, MW_VECTOR (cells.x, cells.y));
  MwVector last = mw_viewport_to_pixel (painting->view,
                                        MW_VECTOR (cells.x + cells.width, cells.y + cells.height));
  MwColor line = mw_color_mix (painting->style->paper, painting->style->ink, 0.11);
  double cell = painting->view->cell;

  double wall = painting->raster.data != NULL ? get_wall_width (painting->view) : 0;

  mw_painting_add_box (painting, first.x - wall, first.y - wall, last.x + wall, last.y + wall,
                       painting->style->paper);
  mw_painting_fill_boxes (painting, painting->style->paper);

  for (int x = 0; painting->style->grid && x <= cells.width; x++)
    mw_painting_add_box (painting, first.x + x * cell, first.y, first.x + x * cell + 1, last.y,
                         line);
  for (int y = 0; painting->style->grid && y <= cells.height; y++)
    mw_painting_add_box (painting, first.x, first.y + y * cell, last.x, first.y + y * cell + 1,
                         line);
  mw_painting_fill_boxes (painting, line);
}

void
mw_paint_mark (cairo_t *cr, const MwViewport *view, const MwMap *maze, MwMark mark, MwRole role)
{
  if (mark.type == MW_MARK_NONE)
    return;

  MwVector middle = mw_viewport_to_pixel (view, mw_grid_get_mark_position (maze, mark));
  MwVector outwards = mark.type == MW_MARK_DOOR
                          ? mw_grid_get_side_normal (maze, mark.cell, mark.side)
                          : MW_VECTOR (-1, 0);
  double size = fmax (view->cell * mw_map_get_grid (maze)->passage * 0.86, MIN_GLYPH_SIZE);

  mw_cairo_enter_square (cr, MW_VECTOR (middle.x - size / 2, middle.y - size / 2), size);
  mw_glyph_draw (cr, role == MW_START ? MW_THING_START : MW_THING_FINISH,
                 atan2 (-outwards.x, outwards.y));
  cairo_restore (cr);
}

static void
fill_marked_cells (const MwPainting *painting)
{
  double wall = get_wall_width (painting->view), inset = wall - get_wall_lead (painting->view),
         size = painting->view->cell - wall;

  for (MwRole role = 0; role < MW_N_ROLES; role++)
    {
      MwMark mark = mw_maze_get_mark (painting->map, role);
      MwVector corner = mw_viewport_to_pixel (painting->view, MW_VECTOR (mark.cell.x, mark.cell.y));

      MwColor color = painting->style->mark_colors[role];

      if (mark.type == MW_MARK_NONE || color == MW_TRANSPARENT)
        continue;

      color = painting->style->plain ? color : mw_color_mix (painting->style->paper, color, 0.25);
      mw_painting_add_box (painting, corner.x + inset, corner.y + inset, corner.x + inset + size,
                           corner.y + inset + size, color);
      mw_painting_fill_boxes (painting, color);
    }
}

static void
paint_in_detail (MwPainting *painting)
{
  const MwStyle *style = painting->style;
  double wall = get_wall_width (painting->view), lead = get_wall_lead (painting->view);
  double route_width =
      fmax (style->plain ? 1 : 2,
            floor ((painting->view->cell - wall) / (style->bold_route ? 4 : 10)) * 2);

  /* The raster has no alpha channel, so transparent paper needs paths. */
  if (painting->cache != NULL && style->paper != MW_TRANSPARENT
      && !mw_raster_begin (painting, (int) round (mw_viewport_to_device (painting->view, lead)),
                           (int) round (mw_viewport_to_device (painting->view, wall - lead))))
    return;

  if (!style->plain || painting->raster.data != NULL)
    paint_paper (painting);
  if (!style->plain)
    {
      fill_cells (painting, MW_CELL_OUTSIDE, wall - lead, style->backdrop);
      mw_paint_tints (painting);
    }
  fill_cells (painting, MW_CELL_SOLID, 0, style->ink);
  fill_marked_cells (painting);
  mw_paint_solution (painting, route_width);
  paint_walls (painting);
  mw_raster_end (painting);
}

void
mw_paint_maze (MwPainting *painting)
{
  if (painting->style->plain || painting->cache == NULL
      || painting->view->cell >= MIN_DETAILED_CELL)
    paint_in_detail (painting);
  else
    mw_paint_fine_maze (painting);

  for (MwRole role = 0; role < MW_N_ROLES && !painting->style->plain; role++)
    mw_paint_mark (painting->cr, painting->view, painting->map,
                   mw_maze_get_mark (painting->map, role), role);
}
