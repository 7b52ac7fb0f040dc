/* Wilson's algorithm uses loop-erased random walks, which make every perfect maze equally
 * likely. */

#include "mw-growth.h"
#include "mw-maze-generator.h"

#define TAKEN 0xff

static gboolean
carve (MwGeneration *generation, MwMap *maze, GError **error)
{
  gsize cells = mw_map_area (maze), taken = 1, steps = 0;
  /* This holds the side by which a walk last left each cell. Overwriting it erases a loop. */
  g_autofree guint8 *exits = g_malloc0 (cells);

  exits[mw_map_index (maze, mw_rect_middle (mw_map_bounds (maze)))] = TAKEN;

  MW_FOR_EACH_CELL (first, mw_map_bounds (maze))
    {
      for (MwPoint cell = first; exits[mw_map_index (maze, cell)] != TAKEN;)
        {
          MwSide side = mw_random_below (&generation->random, MW_N_SIDES);

          if (++steps % 0x4000 == 0
              && !mw_progress_report (generation->progress, taken, cells, error))
            return FALSE;
          if (mw_maze_is_outer (maze, cell, side))
            continue;

          exits[mw_map_index (maze, cell)] = side;
          cell = mw_point_step (cell, side);
        }

      for (MwPoint cell = first; exits[mw_map_index (maze, cell)] != TAKEN; taken++)
        {
          MwSide side = exits[mw_map_index (maze, cell)];

          exits[mw_map_index (maze, cell)] = TAKEN;
          cell = mw_carve (maze, cell, side);
        }
    }

  return TRUE;
}

const MwGenerator mw_generator_wilson = {
  "wilson",
  N_ ("Wilson"),
  N_ ("No bias: every maze is equally likely"),
  mw_common_options,
  mw_lay_out_with_doors,
  carve,
  .grow = mw_grow_wilson,
};
