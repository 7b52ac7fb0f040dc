#include "mw-level-terrain.h"

#include "mw-components.h"
#include "mw-level-moves.h"

gboolean
mw_tile_has_floor (guint8 tile, MwFloor floor)
{
  const MwTile *terrain = mw_terrain_lookup (mw_tile_get_ground (tile));

  return terrain != NULL && terrain->standing_heights >> (floor * MW_FLOOR_TWO_HEIGHT) & 1;
}

gboolean
mw_level_is_open_ground (const MwMap *level, MwPoint cell)
{
  MW_FOR_EACH_CELL (near, mw_rect_around (cell, 1))
    if (mw_level_get (level, near) != mw_level_get (level, cell))
      return FALSE;

  return mw_tile_is_plain (mw_level_get (level, cell));
}

void
mw_level_fill (MwMap *level, MwRect area, guint8 tile)
{
  MW_FOR_EACH_CELL (cell, area)
    mw_map_set (level, cell, tile);
}

static MwComponents *
find_patches (const MwMap *level)
{
  MwComponents *patches = mw_components_new (mw_map_area (level));

  MW_FOR_EACH_CELL (cell, mw_map_bounds (level))
    for (MwSide side = MW_SIDE_RIGHT; side <= MW_SIDE_BOTTOM; side++)
      {
        MwPoint next = mw_point_step (cell, side);

        for (MwFloor floor = 0; floor < MW_N_FLOORS; floor++)
          if (mw_tile_has_floor (mw_map_get (level, cell), floor)
              && mw_tile_has_floor (mw_level_get (level, next), floor))
            mw_components_join (patches, mw_map_index (level, cell), mw_map_index (level, next));
      }

  return patches;
}

/* A small patch takes on a large patch beside it. Otherwise it becomes adjacent void, or rock. */
void
mw_level_remove_specks (MwMap *level, const MwRegion *area, guint min_size)
{
  g_autoptr (MwComponents) patches = find_patches (level);
  g_autofree guint8 *fillings = g_malloc0 (mw_map_area (level));

  MW_FOR_EACH_IN_REGION (cell, area)
    {
      guint index = mw_map_index (level, cell);
      guint8 *filling = &fillings[mw_components_find (patches, index)];

      if (!mw_tile_is_plain (level->cells[index])
          || mw_components_get_size (patches, index) >= min_size)
        continue;

      *filling = *filling != 0 ? *filling : MW_TILE_ROCK;
      for (MwSide side = 0; side < MW_N_SIDES && !mw_tile_is_plain (*filling); side++)
        {
          MwPoint next = mw_point_step (cell, side);
          guint8 tile = mw_level_get (level, next);

          if (tile == MW_TILE_VOID
              || (mw_tile_is_plain (tile)
                  && mw_components_get_size (patches, mw_map_index (level, next)) >= min_size))
            *filling = tile;
        }
    }

  MW_FOR_EACH_IN_REGION (cell, area)
    {
      guint8 filling = fillings[mw_components_find (patches, mw_map_index (level, cell))];

      if (filling != 0)
        mw_map_set (level, cell, filling);
    }
}

void
mw_level_enclose (MwMap *level, const MwRegion *area)
{
  g_autoptr (MwMap) dug = mw_map_copy (level);

  MW_FOR_EACH_IN_REGION (cell, area)
    {
      gboolean is_wall = FALSE;

      if (mw_map_get (dug, cell) != MW_TILE_ROCK)
        continue;

      MW_FOR_EACH_CELL (near, mw_rect_around (cell, 1))
        {
          guint8 tile = mw_level_get (dug, near);

          is_wall |= tile == MW_TILE_VOID ? mw_region_contains (area, near)
                                          : tile != MW_TILE_ROCK && tile != MW_TILE_WALL;
        }
      mw_map_set (level, cell, is_wall ? MW_TILE_WALL : MW_TILE_VOID);
    }
}
