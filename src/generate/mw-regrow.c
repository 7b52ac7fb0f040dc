#include "mw-regrow.h"

#include "mw-components.h"
#include "mw-generator-private.h"

/* The algorithm carves a whole maze of the area's size, and of its passages those are taken that
 * connect something new. That works for every algorithm, and keeps its character. */
MwMap *
mw_regrow (const MwMap *maze, MwRect area, MwRegrow how, const MwGenerator *generator,
           const MwOptions *options, guint64 seed, MwProgress *progress, GError **error)
{
  g_autoptr (MwMap) pattern =
      mw_map_new_filled (MW_KIND_MAZE, area.width, area.height, MW_ALL_WALLS);
  g_autoptr (MwMap) result = mw_map_copy (maze);
  MwGeneration generation = { options, { seed }, progress };

  mw_maze_set_mark (pattern, MW_START, MW_CELL_MARK (MW_POINT (0, 0)));
  mw_maze_set_mark (pattern, MW_END, MW_CELL_MARK (MW_POINT (area.width - 1, area.height - 1)));
  if (!generator->carve (&generation, pattern, error))
    return NULL;

  if (how == MW_REGROW_AREA)
    mw_maze_build_walls (result, area);

  g_autoptr (MwComponents) components = mw_components_new_for_maze (result);

  if (!mw_components_connect (components, result, area, pattern, &generation.random, progress,
                              error)
      || !mw_braid (&generation, result, area, error))
    return NULL;

  return g_steal_pointer (&result);
}
