/* A depth-first search that backs up when it is stuck. */

#include "mw-generator-private.h"

static gboolean
carve (MwGeneration *generation, MwMap *maze, GError **error)
{
  gsize cells = mw_map_area (maze), depth = 0;
  g_autofree guint8 *way_back = g_malloc0 (cells);
  MwPoint cell = mw_map_point (maze, mw_random_below (&generation->random, cells));

  for (gsize taken = 1; taken < cells;)
    {
      guint free_sides = mw_find_free_sides (maze, cell);

      if (free_sides == 0)
        {
          cell = mw_point_step (cell, way_back[--depth]);
          continue;
        }

      MwSide side = mw_draw_side (&generation->random, free_sides);

      way_back[depth++] = mw_side_opposite (side);
      cell = mw_carve (maze, cell, side);
      if (!mw_progress_tick (generation->progress, ++taken, cells, error))
        return FALSE;
    }

  return TRUE;
}

const MwGenerator mw_generator_backtracker = {
  "backtracker",    N_ ("Backtracker"),    N_ ("Long winding corridors, few dead ends"),
  mw_plain_options, mw_lay_out_with_doors, carve,
};
