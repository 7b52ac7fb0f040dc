/* Paints a maze on any grid but the square one. */

#include "mw-grid-lines.h"
#include "mw-pen.h"

/* Where passages have fewer device pixels than this, each cell is one shaded dot. */
#define MIN_LINED_PASSAGE 3.0
#define MIN_GRID_PASSAGE 8.0
#define PAPER_MARGIN 0.5 /* in cells */
#define WALL_SHARE 0.11  /* of a passage */

/* Returns the width of a passage in the view's pixels. */
static double
get_passage (const MwPainting *painting)
{
  return painting->view->cell * mw_map_get_grid (painting->map)->passage;
}

static MwBox
get_visible (const MwPainting *painting)
{
  MwRect cells = painting->cells;

  return (MwBox){ cells.x, cells.y, cells.width, cells.height };
}

static void
paint_paper (const MwPainting *painting, double margin)
{
  MwVector first = mw_viewport_to_pixel (painting->view, MW_VECTOR (0, 0));
  MwVector last = mw_viewport_to_pixel (painting->view, mw_map_get_extent (painting->map));

  /* The raster may end a pixel farther out, and must be covered whole. */
  margin += painting->raster.data != NULL ? 2 : 0;
  mw_painting_add_box (painting, first.x - margin, first.y - margin, last.x + margin,
                       last.y + margin, painting->style->paper);
  mw_painting_fill_boxes (painting, painting->style->paper);
}

/* A cell is the darker the more walls it has. @tints may be NULL. */
static inline MwColor
get_dot_color (const MwPainting *painting, const MwTints *tints, MwPoint cell)
{
  const MwGridInfo *grid = mw_map_get_grid (painting->map);
  guint index = mw_map_index (painting->map, cell), byte = painting->map->cells[index];
  guint shade = (byte >> grid->type_shift & MW_CELL_TYPES) == MW_CELL_SOLID
                    ? 256
                    : 150 * mw_count_sides (byte & 0x3f) / grid->max_sides;

  return mw_blend (tints != NULL ? mw_tints_get (tints, index) : painting->style->paper,
                   256 - shade, painting->style->ink, shade);
}

static void
paint_each_pixel (const MwPainting *painting, const MwTints *tints)
{
  const MwRaster *raster = &painting->raster;

  MW_FOR_EACH_CELL (pixel, MW_RECT (0, 0, raster->area.width, raster->area.height))
    {
      MwPoint cell = mw_map_find_cell (painting->map,
                                       MW_VECTOR ((raster->area.x + pixel.x + 0.5) / raster->cell,
                                                  (raster->area.y + pixel.y + 0.5) / raster->cell));

      if (mw_grid_get_cell_type (painting->map, cell) != MW_CELL_OUTSIDE)
        raster->data[pixel.y * raster->stride + pixel.x] = get_dot_color (painting, tints, cell);
    }
}

static void
paint_each_cell (const MwPainting *painting, const MwTints *tints)
{
  const MwGridInfo *grid = mw_map_get_grid (painting->map);
  const MwRaster *raster = &painting->raster;
  MwPoint size = { (int) ceil (raster->cell * (grid->has_rings ? 1.4 : grid->pitch.x)),
                   (int) ceil (raster->cell * (grid->has_rings ? 1.4 : grid->pitch.y * 4 / 3)) };
  MwVector offset = { raster->area.x + (size.x - 1) / 2.0, raster->area.y + (size.y - 1) / 2.0 };

  MW_FOR_EACH_CELL_NEAR (at, painting->map, get_visible (painting))
    {
      if (mw_grid_get_cell_type (painting->map, at.cell) == MW_CELL_OUTSIDE)
        continue;

      MwColor color = get_dot_color (painting, tints, at.cell);
      int left = (int) (at.centre.x * raster->cell - offset.x),
          top = (int) (at.centre.y * raster->cell - offset.y);
      int right = MIN (left + size.x, raster->area.width),
          bottom = MIN (top + size.y, raster->area.height);

      for (int y = MAX (top, 0); y < bottom; y++)
        for (int x = MAX (left, 0); x < right; x++)
          raster->data[y * raster->stride + x] = color;
    }
}

static void
paint_dots (const MwPainting *painting)
{
  MwTints tints;

  (painting->raster.cell < 1 ? paint_each_pixel : paint_each_cell) (
      painting, mw_tints_init (&tints, painting) ? &tints : NULL);
}

static void
fill_cell (const MwPainting *painting, MwPoint cell, MwColor color)
{
  MwVector points[MW_MAX_OUTLINE_POINTS];

  mw_painting_fill_polygon (painting, points, mw_grid_get_outline (painting->map, cell, points),
                            color);
}

/* A tube does not fill its cell, so a mark in a weave is a disc. */
static void
fill_marked_cells (const MwPainting *painting)
{
  const MwStyle *style = painting->style;

  for (MwRole role = 0; role < MW_N_ROLES; role++)
    {
      MwMark mark = mw_maze_get_mark (painting->map, role);
      MwVector centre = mw_map_get_centre (painting->map, mark.cell);
      MwColor color = style->mark_colors[role];

      if (mark.type == MW_MARK_NONE || color == MW_TRANSPARENT)
        continue;

      MwPen pen = { painting, style->plain ? color : mw_color_mix (style->paper, color, 0.25),
                    get_passage (painting) };

      if (mw_map_get_grid (painting->map)->has_crossings)
        mw_pen_draw ((MwVector[]){ centre, centre }, 2, &pen);
      else
        fill_cell (painting, mark.cell, pen.color);
      mw_pen_finish (&pen);
    }
}

static void
fill_cells (const MwPainting *painting)
{
  const MwMap *maze = painting->map;
  const MwStyle *style = painting->style;
  guint8 solid = mw_grid_get_sealed_cell (mw_map_get_grid (maze), MW_CELL_SOLID);
  MwTints tints;
  gboolean is_tinted = !style->plain && (style->overlays & (MW_OVERLAY_HEAT | MW_OVERLAY_CUT_OFF))
                       && mw_tints_init (&tints, painting);

  if (!is_tinted && memchr (maze->cells, solid, mw_map_area (maze)) == NULL)
    return;

  MW_FOR_EACH_CELL_NEAR (at, maze, get_visible (painting))
    {
      MwColor color = is_tinted ? tints.by_heat[tints.solution->heat[mw_map_index (maze, at.cell)]]
                                : style->paper;

      if (mw_map_get (maze, at.cell) == solid)
        fill_cell (painting, at.cell, style->ink);
      else if (color != style->paper && mw_grid_is_open (maze, at.cell))
        fill_cell (painting, at.cell, color);
    }
}

static void
draw_grid (const MwPainting *painting)
{
  const MwMap *maze = painting->map;
  MwPen pen = { painting, mw_color_mix (painting->style->paper, painting->style->ink, 0.14),
                1 / mw_viewport_get_scale (painting->view) };
  MwVector points[MW_MAX_SIDE_POINTS];

  MW_FOR_EACH_CELL_NEAR (at, maze, get_visible (painting))
    MW_FOR_EACH_SIDE (side,
                      ~mw_map_get (maze, at.cell) & ((1 << mw_map_get_grid (maze)->max_sides) - 1))
      if (mw_map_index (maze, mw_grid_get_neighbour (maze, at.cell, (int) side))
          > mw_map_index (maze, at.cell))
        mw_pen_draw (points, mw_map_get_grid (maze)->get_side (maze, at.cell, (int) side, points),
                     &pen);

  mw_pen_finish (&pen);
}

static void
draw_solution (const MwPainting *painting, double wall)
{
  const MwStyle *style = painting->style;
  const MwMazeSolution *solution = mw_painting_get_solution (painting);
  MwPen pen = { painting, MW_ROUTE_COLOR,
                fmax (style->plain ? 1 : 1.5,
                      (get_passage (painting) - wall) * (style->bold_route ? 0.36 : 0.28)) };

  if (solution == NULL || !(style->overlays & MW_OVERLAY_ROUTE))
    return;

  MW_FOR_EACH_CELL_NEAR (at, painting->map, get_visible (painting))
    mw_grid_trace_way (painting->map, at.cell,
                       solution->path[mw_map_index (painting->map, at.cell)] & ~MW_ON_SOLUTION,
                       mw_pen_draw, &pen);

  mw_pen_finish (&pen);
}

static void
paint_lines (const MwPainting *painting)
{
  const MwStyle *style = painting->style;
  const MwMap *maze = painting->map;
  double scale = mw_viewport_get_scale (painting->view), pixels = get_passage (painting) * scale;

  MwPen pen = { painting, style->ink,
                painting->view->wall > 0
                    ? painting->view->wall
                    : fmax (WALL_SHARE * pixels, fmin (1, pixels / 5)) / scale };

  fill_cells (painting);
  fill_marked_cells (painting);
  if (style->grid && pixels >= MIN_GRID_PASSAGE && !mw_map_get_grid (maze)->has_crossings)
    draw_grid (painting);
  draw_solution (painting, pen.width);

  MW_FOR_EACH_CELL_NEAR (at, maze, get_visible (painting))
    {
      if (at.cell.x == 0 && !mw_progress_report (style->progress, at.cell.y, maze->height, NULL))
        break;
      mw_grid_trace_drawing (maze, at.cell, mw_pen_draw, &pen);
    }

  mw_pen_finish (&pen);
}

void
mw_paint_grid_maze (MwPainting *painting)
{
  const MwViewport *view = painting->view;
  int margin = (int) ceil (mw_viewport_to_device (view, PAPER_MARGIN * view->cell));
  gboolean is_plain = painting->style->plain, uses_raster = painting->cache != NULL && !is_plain;

  if (uses_raster && !mw_raster_begin (painting, margin, margin))
    return;

  if (!is_plain)
    paint_paper (painting, PAPER_MARGIN * view->cell);
  if (uses_raster && mw_viewport_to_device (view, get_passage (painting)) < MIN_LINED_PASSAGE)
    paint_dots (painting);
  else
    paint_lines (painting);
  mw_raster_end (painting);

  for (MwRole role = 0; role < MW_N_ROLES && !is_plain; role++)
    mw_paint_mark (painting->cr, view, painting->map, mw_maze_get_mark (painting->map, role), role);
}
