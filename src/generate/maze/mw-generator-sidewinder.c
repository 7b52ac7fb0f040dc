/* Each row is cut into runs, and each run gets one way up. */

#include "mw-maze-generator.h"

static gboolean
carve (MwGeneration *generation, MwMap *maze, GError **error)
{
  for (int y = 0; y < maze->height; y++)
    {
      for (int x = 0, run_start = 0; x < maze->width; x++)
        if (x + 1 < maze->width && (y == 0 || mw_random_below (&generation->random, 2)))
          mw_carve (maze, MW_POINT (x, y), MW_SIDE_RIGHT);
        else if (y > 0)
          {
            mw_carve (maze, MW_POINT (mw_random_between (&generation->random, run_start, x), y),
                      MW_SIDE_TOP);
            run_start = x + 1;
          }

      if (!mw_progress_report (generation->progress, y, maze->height, error))
        return FALSE;
    }

  return TRUE;
}

const MwGenerator mw_generator_sidewinder = {
  "sidewinder",      N_ ("Sidewinder"),     N_ ("An open top row; easy going up"),
  mw_common_options, mw_lay_out_with_doors, carve,
};
