/* The algorithm walks until it is stuck, then starts again at the first uncarved cell. It begins in
 * the corner, so that cell always has a carved neighbour, and no cell is scanned twice. */

#include "mw-growth.h"
#include "mw-maze-generator.h"

static gboolean
carve (MwGeneration *generation, MwMap *maze, GError **error)
{
  gsize taken = 0;

  MW_FOR_EACH_CELL (first, mw_map_bounds (maze))
    {
      guint sides = 0;

      if (mw_map_get (maze, first) != MW_ALL_WALLS)
        continue;

      for (MwSide side = 0; side < MW_N_SIDES; side++)
        sides |=
            (!mw_maze_is_outer (maze, first, side) && !mw_leads_to_free_cell (maze, first, side))
            << side;
      if (sides != 0)
        mw_carve (maze, first, mw_random_side (&generation->random, sides));

      for (MwPoint cell = first; (sides = mw_find_free_sides (maze, cell)) != 0;)
        {
          cell = mw_carve (maze, cell, mw_random_side (&generation->random, sides));
          if (!mw_progress_tick (generation->progress, ++taken, mw_map_area (maze), error))
            return FALSE;
        }
    }

  return TRUE;
}

const MwGenerator mw_generator_hunt_and_kill = {
  "hunt-and-kill",
  N_ ("Hunt and Kill"),
  N_ ("Winding, in long sweeps from a corner"),
  mw_common_options,
  mw_lay_out_with_doors,
  carve,
  .grow = mw_grow_hunt_and_kill,
};
