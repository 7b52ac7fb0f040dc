/* Paints a maze on any grid. A square maze comes here only if its walls or its route have a
 * style other than the default. */

#include "mw-grid-lines.h"
#include "mw-pen.h"

/* Where passages have fewer device pixels than this, each cell is one shaded dot. */
#define MIN_LINED_PASSAGE 3.0
#define MIN_GRID_PASSAGE 8.0
#define PAPER_MARGIN 0.5 /* in cells */
#define WALL_SHARE 0.11  /* of a passage */
#define TUBE_SHARE 0.78
#define DASH_SHARE 0.55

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

static gboolean
draws_tubes (const MwPainting *painting)
{
  return painting->style->wall_style == MW_WALLS_TUBES
         && !mw_map_get_grid (painting->map)->has_crossings;
}

/* A tube does not fill its cell, so a mark in one is a disc. */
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
                    get_passage (painting)
                        * (draws_tubes (painting) ? TUBE_SHARE - WALL_SHARE : 1) };

      if (mw_map_get_grid (painting->map)->has_crossings || draws_tubes (painting))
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

/* Draws the middle of the way through a cell, so that the cells together make a dashed line. */
static void
draw_dash (const MwVector *points, int count, gpointer pen)
{
  MwVector dash[5];

  for (int i = 0; i < (int) G_N_ELEMENTS (dash); i++)
    {
      double place = (count - 1) * (0.5 + DASH_SHARE * (i - 2) / 4);

      dash[i] = mw_vector_mix (points[(int) place], points[(int) place + 1], place - (int) place);
    }

  mw_pen_draw (dash, G_N_ELEMENTS (dash), pen);
}

static void
draw_solution (const MwPainting *painting, double wall)
{
  static const MwColor colors[] = {
    [MW_ROUTE_RED] = MW_ROUTE_COLOR, [MW_ROUTE_GREY] = 0x9a9a9a, [MW_ROUTE_DASHED] = 0x444444
  };
  const MwStyle *style = painting->style;
  const MwMazeSolution *solution = mw_painting_get_solution (painting);
  gboolean is_dashed = style->route_style == MW_ROUTE_DASHED;
  double share = style->route_style == MW_ROUTE_GREY ? 0.45
                 : style->bold_route && !is_dashed   ? 0.36
                                                     : 0.28;
  MwPen pen = { painting, colors[style->route_style],
                fmax (style->plain ? 1 : 1.5, (get_passage (painting) - wall) * share) };

  if (solution == NULL || !(style->overlays & MW_OVERLAY_ROUTE))
    return;

  MW_FOR_EACH_CELL_NEAR (at, painting->map, get_visible (painting))
    mw_grid_trace_way (painting->map, at.cell,
                       solution->path[mw_map_index (painting->map, at.cell)] & ~MW_ON_SOLUTION,
                       is_dashed ? draw_dash : mw_pen_draw, &pen);

  mw_pen_finish (&pen);
}

/* Draws a curve between every two exits of @cell. A tube is left open at a door, by drawing its
 * inside on for @overshoot. */
static void
draw_tubes_of_cell (const MwMap *maze, MwPoint cell, double overshoot, MwPen *pen)
{
  MwVector centre = mw_map_get_centre (maze, cell);
  guint exits = 0;

  for (int side = 0; side < mw_grid_count_sides (maze, cell); side++)
    exits |= !mw_grid_shows_wall (maze, cell, side) << side;

  if (exits == 0)
    mw_pen_draw ((MwVector[]){ centre, centre }, 2, pen);

  MW_FOR_EACH_SIDE (side, exits)
    {
      MwVector middle = mw_grid_get_side_middle (maze, cell, (int) side);

      MW_FOR_EACH_SIDE (other, exits == 1U << side ? exits : exits & ((1U << side) - 1))
        mw_grid_trace_way (maze, cell, 1U << side | 1U << other, mw_pen_draw, pen);
      if (!mw_grid_is_inner (maze, cell, (int) side))
        mw_pen_draw (
            (MwVector[]){
                middle, mw_vector_advance (middle, mw_grid_get_side_normal (maze, cell, (int) side),
                                           overshoot) },
            2, pen);
    }
}

static void
draw_tubes (const MwPainting *painting, double wall)
{
  MwColor paper = painting->style->paper != MW_TRANSPARENT ? painting->style->paper : MW_WHITE;
  double width = TUBE_SHARE * get_passage (painting);
  MwPen pens[] = { { painting, painting->style->ink, width + wall },
                   { painting, paper, width - wall } };

  for (guint i = 0; i < G_N_ELEMENTS (pens); i++)
    {
      MW_FOR_EACH_CELL_NEAR (at, painting->map, get_visible (painting))
        if (mw_grid_is_open (painting->map, at.cell))
          draw_tubes_of_cell (painting->map, at.cell, i * width / 2 / painting->view->cell,
                              &pens[i]);
      mw_pen_finish (&pens[i]);
    }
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

  if (draws_tubes (painting))
    draw_tubes (painting, pen.width);
  else
    fill_cells (painting);
  fill_marked_cells (painting);
  if (style->grid && pixels >= MIN_GRID_PASSAGE && !mw_map_get_grid (maze)->has_crossings)
    draw_grid (painting);
  draw_solution (painting, pen.width);
  if (draws_tubes (painting))
    return;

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
