#include "mw-crossings.h"

gboolean
mw_grid_can_cross (const MwMap *weave, MwPoint cell)
{
  for (MwSide side = 0; side < MW_N_SIDES; side++)
    if (!mw_grid_is_open (weave, mw_point_step (cell, side))
        || mw_grid_get_crossing (weave, mw_point_step (cell, side)) != MW_NO_CROSSING)
      return FALSE;

  return mw_grid_is_open (weave, cell) && !mw_maze_is_marked (weave, cell);
}

void
mw_grid_add_crossing (MwMap *weave, MwPoint cell, MwCrossing crossing)
{
  mw_map_set (weave, cell, crossing);
  for (MwSide side = 0; side < MW_N_SIDES; side++)
    {
      MwPoint next = mw_point_step (cell, side);

      mw_map_set (weave, next, mw_map_get (weave, next) & ~MW_SIDE_BIT (mw_side_opposite (side)));
    }
}

void
mw_grid_remove_crossing (MwMap *maze, MwPoint cell)
{
  MwCrossing crossing = mw_grid_get_crossing (maze, cell);

  for (MwSide side = 0; side < MW_N_SIDES; side++)
    if (mw_crossing_is_under (crossing, side))
      {
        MwPoint next = mw_point_step (cell, side);

        mw_map_set (maze, cell, (mw_map_get (maze, cell) & ~crossing) | MW_SIDE_BIT (side));
        mw_map_set (maze, next, mw_map_get (maze, next) | MW_SIDE_BIT (mw_side_opposite (side)));
      }
}
