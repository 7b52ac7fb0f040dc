#include "mw-printed-maze.h"

#include "mw-figure-marks.h"

#include <glib/gi18n.h>

/* The painter rounds to whole pixels, so a cell is given this many. */
#define CELL_PIXELS 1000
#define MAX_MARK_SHARE 0.15 /* of the room's shorter side */
#define MAX_WALL_SHARE 0.45 /* of a passage */

const MwOptionSpec mw_option_printed_wall = { "wall-mm",
                                              N_ ("Wall Width"),
                                              N_ ("In millimetres, on paper"),
                                              MW_OPTION_TEXT,
                                              "",
                                              .check = mw_check_millimetres,
                                              .only_for = MW_ANY_MAZE | MW_BOOKS,
                                              .when_empty = N_ ("Automatic"),
                                              .is_private = TRUE };

/* This says how far the walls and marks reach beyond the cells. Left and right are kept equal, so
 * that the maze stands in the middle of its column. */
typedef struct
{
  double side, top, bottom;
} Overhang;

static Overhang
measure_overhang (const MwMap *maze, const MwLook *look, const MwPrintedMaze *placement)
{
  const MwViewport view = { placement->cell, .wall = placement->wall };
  MwVector far = mw_viewport_to_pixel (&view, mw_map_get_extent (maze));
  Overhang overhang = { placement->wall / 2, placement->wall / 2, placement->wall / 2 };

  for (MwRole role = 0; role < MW_N_ROLES; role++)
    if (mw_maze_get_mark (maze, role).type != MW_MARK_NONE && mw_look_draws_mark (look, role))
      {
        MwBox box = mw_figure_get_mark_box (maze, &view, role, placement->mark);

        overhang.side = fmax (overhang.side, fmax (-box.x, box.x + box.width - far.x));
        overhang.top = fmax (overhang.top, -box.y);
        overhang.bottom = fmax (overhang.bottom, box.y + box.height - far.y);
      }

  return overhang;
}

MwPrintedMaze
mw_place_maze (const MwMap *maze, const MwLook *look, double wall, MwBox room, double max_cell)
{
  MwVector extent = mw_map_get_extent (maze);
  Overhang overhang = { 0 };
  MwPrintedMaze placed = { .mark = fmin (look->mark_size * MW_MILLIMETRE,
                                         MAX_MARK_SHARE * fmin (room.width, room.height)) };

  /* The overhang depends a little on the cell, so the two are worked out in turns. */
  for (int turn = 0; turn < 3; turn++)
    {
      placed.cell = CLAMP (fmin ((room.width - 2 * overhang.side) / extent.x,
                                 (room.height - overhang.top - overhang.bottom) / extent.y),
                           0, max_cell);
      placed.passage = placed.cell * mw_map_get_grid (maze)->passage;
      placed.wall = fmin (MAX_WALL_SHARE * placed.passage,
                          wall > 0 ? wall
                                   : CLAMP (look->wall_share * placed.passage, MW_MIN_LINE,
                                            look->max_wall * MW_MILLIMETRE));
      overhang = measure_overhang (maze, look, &placed);
    }

  MwVector size = { placed.cell * extent.x + 2 * overhang.side,
                    placed.cell * extent.y + overhang.top + overhang.bottom };

  placed.box = (MwBox){ room.x + (room.width - size.x) / 2, room.y + (room.height - size.y) / 2,
                        size.x, size.y };
  placed.origin = MW_VECTOR (placed.box.x + overhang.side, placed.box.y + overhang.top);
  return placed;
}

gboolean
mw_paint_placed_maze (cairo_t *cr, const MwMap *maze, const MwLook *look,
                      const MwPrintedMaze *placement, gboolean shows_solution, MwProgress *progress,
                      GError **error)
{
  double scale = placement->cell / CELL_PIXELS;
  g_autoptr (MwMazeSolution) solution =
      shows_solution ? mw_maze_solution_new (maze, progress, error) : NULL;
  MwStyle style = look->style;
  MwBox box = placement->box;

  if (shows_solution && solution == NULL)
    return FALSE;
  if (scale < 1e-5)
    return TRUE;

  const MwViewport view = { CELL_PIXELS, .wall = ceil (placement->wall / scale) };

  style.solution = solution;
  style.overlays = shows_solution ? MW_OVERLAY_ROUTE : 0;
  style.progress = progress;
  if (style.paper != MW_TRANSPARENT)
    mw_cairo_box (cr, box.x, box.y, box.x + box.width, box.y + box.height, style.paper, 1);

  mw_cairo_enter_square (cr, placement->origin, scale);
  if (look->marks != MW_MARKS_FILL)
    mw_figure_paint_halos (cr, maze, &view, fmin (placement->mark, 6 * MW_MILLIMETRE) / scale);
  mw_paint_map (cr, maze, &view, &style, NULL);
  mw_figure_paint_marks (cr, maze, &view, look, placement->mark / scale);
  cairo_restore (cr);
  return mw_progress_report (progress, 1, 1, error);
}
