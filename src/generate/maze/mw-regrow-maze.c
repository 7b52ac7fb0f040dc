#include "mw-components.h"
#include "mw-maze-generator.h"

/* Returns whether the wall on @side of @cell may be built or opened. */
static gboolean
is_free (const MwMap *maze, const MwRegion *region, MwRegrow how, MwPoint cell, MwSide side)
{
  return mw_region_contains (region, cell)
         && mw_region_contains (region, mw_point_step (cell, side))
         && mw_maze_is_inner (maze, cell, side)
         && !(how == MW_REGROW_WALLS && mw_maze_has_wall (maze, cell, side));
}

/* A perfect maze has a passage for each cell, so an area in which a third of the further walls are
 * missing too is open space. On the square grid, that is two thirds of all walls. */
MwRegrow
mw_regrow_choose (const MwMap *maze, const MwRegion *area)
{
  gint64 open = 0, all = 0, cells = 0;

  MW_FOR_EACH_IN_REGION (cell, area)
    {
      cells += mw_grid_is_open (maze, cell);
      for (int side = mw_grid_count_sides (maze, cell) - 1; side >= 0; side--)
        if (mw_grid_is_inner (maze, cell, side)
            && mw_region_contains (area, mw_grid_get_neighbour (maze, cell, side)))
          {
            open += !mw_grid_has_wall (maze, cell, side);
            all++;
          }
    }

  /* Each wall was counted from both of its cells. */
  gint64 needed = maze->kind == MW_KIND_MAZE ? all / 2 : MIN (2 * (cells - 1), all);

  return 3 * (open - needed) > all - needed ? MW_REGROW_WALLS : MW_REGROW_SKETCH;
}

/* Returns a maze of the region's size that is open wherever @maze may change. */
static MwMap *
find_changeable (const MwMap *maze, const MwRegion *region, MwRegrow how)
{
  MwRect area = region->bounds;
  MwMap *changeable = mw_map_new_filled (MW_KIND_MAZE, area.width, area.height, MW_ALL_WALLS);

  MW_FOR_EACH_CELL (cell, area)
    for (MwSide side = MW_SIDE_RIGHT; side <= MW_SIDE_BOTTOM; side++)
      if (is_free (maze, region, how, cell, side))
        mw_carve (changeable, MW_POINT (cell.x - area.x, cell.y - area.y), side);

  return changeable;
}

/* Gives @result the walls of @maze wherever they were not free to change. */
static void
restore (MwMap *result, const MwMap *maze, MwRect area, const MwMap *changeable)
{
  MW_FOR_EACH_CELL (cell, area)
    {
      guint8 fixed = mw_map_get (changeable, MW_POINT (cell.x - area.x, cell.y - area.y));

      mw_map_set (result, cell,
                  (mw_map_get (result, cell) & ~fixed) | (mw_map_get (maze, cell) & fixed));
    }
}

/* The algorithm carves a whole maze of the area's size, the pattern. Its passages are copied where
 * they connect something new. That works for every algorithm, and keeps its character. */
MwMap *
mw_regrow_maze (const MwMap *maze, const MwRegion *region, MwRegrow how,
                const MwGenerator *generator, MwGeneration *generation, GError **error)
{
  MwRect area = region->bounds;
  g_autoptr (MwMap) changeable =
      region->mask != NULL || !mw_maze_is_all_open (maze) || how == MW_REGROW_WALLS
          ? find_changeable (maze, region, how)
          : NULL;
  g_autoptr (MwMap) pattern =
      mw_map_new_filled (MW_KIND_MAZE, area.width, area.height, MW_ALL_WALLS);
  g_autoptr (MwMap) result = mw_map_copy (maze);
  MwProgress *progress = generation->progress;
  MwRandom *random = &generation->random;

  mw_maze_set_mark (pattern, MW_START, MW_CELL_MARK (MW_POINT (0, 0)));
  mw_maze_set_mark (pattern, MW_END, MW_CELL_MARK (MW_POINT (area.width - 1, area.height - 1)));
  if (!generator->carve (generation, pattern, error))
    return NULL;

  if (how != MW_REGROW_SKETCH)
    mw_maze_build_walls (result, area);
  if (changeable != NULL)
    restore (result, maze, area, changeable);
  for (gsize i = 0; changeable != NULL && i < mw_map_area (pattern); i++)
    pattern->cells[i] |= changeable->cells[i];

  g_autoptr (MwComponents) components = mw_components_new_for_maze (result);

  if (!mw_components_connect (components, result, area, pattern, random, progress, error))
    return NULL;

  /* Where fixed walls have cut the pattern apart, random passages join it again. */
  if (changeable != NULL
      && !mw_components_connect (components, result, area, changeable, random, progress, error))
    return NULL;
  if (!mw_braid (generation, result, area, NULL, error))
    return NULL;
  if (changeable != NULL)
    restore (result, maze, area, changeable);

  return g_steal_pointer (&result);
}
