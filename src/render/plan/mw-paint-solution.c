/* Paints the overlays of a maze: its solution, its heat map and the cells that are cut off. */

#include "mw-paint-private.h"

#define CUT_OFF_COLOR 0xe01b24

const MwMazeSolution *
mw_painting_get_solution (const MwPainting *painting)
{
  const MwMazeSolution *solution = painting->style->solution;

  /* The solution lags behind an edit, so it may be for a maze of another size. */
  return solution != NULL && solution->grid == mw_map_get_grid (painting->map)
                 && solution->width == painting->map->width
                 && solution->height == painting->map->height
             ? solution
             : NULL;
}

/* The scale goes from light to dark, so that it can be read without colour too. */
static MwColor
get_heat_color (guint8 heat)
{
  return heat < 128 ? mw_color_mix (0xfff3a0, 0x33c2a0, heat / 128.0)
                    : mw_color_mix (0x33c2a0, 0x5b2fc0, (heat - 128) / 127.0);
}

gboolean
mw_tints_init (MwTints *tints, const MwPainting *painting)
{
  const MwStyle *style = painting->style;

  tints->solution = mw_painting_get_solution (painting);
  if (tints->solution == NULL || (style->overlays & ~MW_OVERLAY_LEVEL_ROUTE) == 0)
    return FALSE;

  for (int heat = 0; heat < 256; heat++)
    tints->by_heat[heat] = style->overlays & MW_OVERLAY_HEAT
                               ? mw_color_mix (style->paper, get_heat_color (heat), 0.62)
                               : style->paper;

  tints->by_heat[MW_CUT_OFF] = style->overlays & MW_OVERLAY_CUT_OFF
                                   ? mw_color_mix (style->paper, CUT_OFF_COLOR, 0.25)
                                   : style->paper;
  tints->shows_solution = (style->overlays & MW_OVERLAY_ROUTE) != 0;
  return TRUE;
}

void
mw_paint_tints (const MwPainting *painting)
{
  double size = painting->view->cell;
  MwTints tints;

  if (!mw_tints_init (&tints, painting))
    return;

  MW_FOR_EACH_CELL (cell, painting->cells)
    {
      guint8 heat = tints.solution->heat[mw_map_index (painting->map, cell)];
      MwVector corner = mw_viewport_to_pixel (painting->view, MW_VECTOR (cell.x, cell.y));

      if (tints.by_heat[heat] == painting->style->paper || !mw_maze_is_open (painting->map, cell))
        continue;

      if (heat == MW_CUT_OFF)
        mw_painting_hatch (painting, cell, tints.by_heat[heat], 1, CUT_OFF_COLOR, 1);
      else
        {
          mw_painting_add_box (painting, corner.x, corner.y, corner.x + size, corner.y + size,
                               tints.by_heat[heat]);
          mw_painting_fill_boxes (painting, tints.by_heat[heat]);
        }
    }
}

/* Follows one row or column, and merges the solution's straight stretches. */
static void
fill_stretches (const MwPainting *painting, const MwMazeSolution *solution, MwPoint cell,
                MwSide side, int length, double width)
{
  double half = width / 2, size = painting->view->cell;
  gboolean across = side == MW_SIDE_RIGHT;
  MwVector first = { 0, 0 };

  for (int i = 0, open = FALSE; i < length; i++, cell = mw_point_step (cell, side))
    {
      guint8 bits = solution->path[mw_map_index (painting->map, cell)];
      gboolean comes = (bits & MW_SIDE_BIT (mw_side_opposite (side))) != 0,
               goes = (bits & MW_SIDE_BIT (side)) != 0;

      if (!comes && !goes)
        continue;

      MwVector middle = mw_viewport_get_middle (painting->view, cell);
      double before = comes ? size / 2 : half, after = goes ? size / 2 : half;

      if (!open)
        first =
            MW_VECTOR (middle.x - (across ? before : half), middle.y - (across ? half : before));
      open = goes && i + 1 < length;
      if (!open)
        mw_painting_add_box (painting, first.x, first.y, middle.x + (across ? after : half),
                             middle.y + (across ? half : after), MW_ROUTE_COLOR);
    }

  mw_painting_fill_boxes (painting, MW_ROUTE_COLOR);
}

void
mw_paint_solution (const MwPainting *painting, double width)
{
  const MwMazeSolution *solution = mw_painting_get_solution (painting);
  MwRect cells = painting->cells;

  if (solution == NULL || !(painting->style->overlays & MW_OVERLAY_ROUTE))
    return;

  for (int y = cells.y; y < cells.y + cells.height; y++)
    fill_stretches (painting, solution, MW_POINT (cells.x, y), MW_SIDE_RIGHT, cells.width, width);
  for (int x = cells.x; x < cells.x + cells.width; x++)
    fill_stretches (painting, solution, MW_POINT (x, cells.y), MW_SIDE_BOTTOM, cells.height, width);
}
