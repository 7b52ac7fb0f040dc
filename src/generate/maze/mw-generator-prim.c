/* Prim's algorithm grows outwards from one cell, and takes a random cell of the rim each time. */

#include "mw-growth.h"
#include "mw-maze-generator.h"

enum
{
  FAR,
  ON_RIM,
  TAKEN
};

static gboolean
carve (MwGeneration *generation, MwMap *maze, GError **error)
{
  gsize cells = mw_map_area (maze), rim_size = 1;
  g_autofree guint8 *states = mw_malloc_cells_filled (cells, FAR);
  g_autofree guint32 *rim = g_new0 (guint32, cells);

  rim[0] = mw_random_below (&generation->random, cells);

  for (gsize taken = 1; rim_size > 0; taken++)
    {
      guint32 picked = mw_random_below (&generation->random, rim_size);
      MwPoint cell = mw_map_point (maze, rim[picked]);
      guint inwards = 0;

      states[rim[picked]] = TAKEN;
      rim[picked] = rim[--rim_size];

      for (MwSide side = 0; side < MW_N_SIDES; side++)
        {
          guint next = mw_map_index (maze, mw_point_step (cell, side));

          if (mw_maze_is_outer (maze, cell, side))
            continue;

          inwards |= (states[next] == TAKEN) << side;
          if (states[next] == FAR)
            {
              states[next] = ON_RIM;
              rim[rim_size++] = next;
            }
        }

      if (inwards != 0)
        mw_carve (maze, cell, mw_random_side (&generation->random, inwards));
      if (!mw_progress_tick (generation->progress, taken, cells, error))
        return FALSE;
    }

  return TRUE;
}

const MwGenerator mw_generator_prim = {
  "prim",
  N_ ("Prim"),
  N_ ("Radiates from one spot; a direct solution"),
  mw_common_options,
  mw_lay_out_with_doors,
  carve,
  .grow = mw_grow_prim,
};
