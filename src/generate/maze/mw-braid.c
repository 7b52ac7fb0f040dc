/* Braiding adds loops to a maze by opening its dead ends. */

#include "mw-maze-generator.h"

#include <math.h>

static guint
find_closed_sides (const MwMap *maze, MwRect area, MwPoint cell)
{
  guint sides = 0;

  for (MwSide side = 0; side < MW_N_SIDES; side++)
    sides |= (mw_maze_has_wall (maze, cell, side) && mw_maze_is_inner (maze, cell, side)
              && mw_rect_contains (area, mw_point_step (cell, side)))
             << side;

  return sides;
}

gboolean
mw_braid (MwGeneration *generation, MwMap *maze, MwRect area, GError **error)
{
  double share = mw_options_get_number (generation->options, "braid");
  gint64 dead_ends = 0;
  guint32 index;

  if (share == 0)
    return TRUE;

  MW_FOR_EACH_CELL (cell, area)
    dead_ends += mw_maze_count_exits (maze, cell) == 1;

  MwShuffle cells = mw_shuffle_begin (&generation->random, area.width * area.height);

  for (gint64 left = llround (share * dead_ends), done = 0;
       left > 0 && mw_shuffle_next (&cells, &index); done++)
    {
      MwPoint cell = { area.x + (int) (index % area.width), area.y + (int) (index / area.width) };
      guint sides =
          mw_maze_count_exits (maze, cell) == 1 ? find_closed_sides (maze, area, cell) : 0;

      if (!mw_progress_tick (generation->progress, done, cells.count, error))
        return FALSE;
      if (sides != 0)
        left -= 1
                + (mw_maze_count_exits (
                       maze, mw_carve (maze, cell, mw_random_side (&generation->random, sides)))
                   == 2);
    }

  return TRUE;
}
