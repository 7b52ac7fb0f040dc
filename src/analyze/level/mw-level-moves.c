#include "mw-level-moves.h"

#define NO_LANDING (-1)
#define NO_JUMP (-100)

MwTerrain
mw_terrain_of (const MwMap *level)
{
  MwTerrain terrain = { level };

  for (int symbol = 0; symbol < 256; symbol++)
    {
      const MwTile *tile = mw_terrain_lookup (
          mw_tile_is_known (symbol) ? mw_tile_get_ground (symbol) : MW_TILE_VOID);

      terrain.free[symbol] = tile->free_heights;
      terrain.stands[symbol] = tile->standing_heights;
    }

  return terrain;
}

MwVoxel
mw_thing_get_voxel (const MwMap *level, MwPoint cell)
{
  return (MwVoxel){ cell, mw_thing_get_floor (mw_map_get (level, cell)) == MW_FLOOR_TWO
                              ? MW_FLOOR_TWO_HEIGHT
                              : 0 };
}

static gboolean
is_elevator (const MwTerrain *terrain, MwPoint cell)
{
  return mw_map_get (terrain->level, cell) == MW_TILE_ELEVATOR;
}

/* Returns the height at which a fall in @cell ends. An elevator is always met at the bottom. */
static int
land (const MwTerrain *terrain, MwPoint cell, int height)
{
  if (is_elevator (terrain, cell))
    return 0;

  for (; height >= 0 && mw_terrain_is_free (terrain, cell, height); height--)
    if (terrain->stands[mw_map_get (terrain->level, cell)] >> height & 1)
      return height;

  return NO_LANDING;
}

gboolean
mw_can_walk (const MwTerrain *terrain, MwVoxel from, MwVoxel to)
{
  int distance = mw_point_distance (from.cell, to.cell);

  if (distance == 0)
    return is_elevator (terrain, from.cell) && to.height == from.height + 1;

  return distance == 1 && land (terrain, to.cell, from.height) == to.height;
}

int
mw_skill_get_gap (MwSkill skill, int rise)
{
  /* The columns go from a rise of 2 to a drop of 4. The gaps are less than the best that the game
   * allows, in the last row by a fifth. */
  static const int gaps[MW_N_SKILLS][7] = {
    [MW_SKILL_WALK] = { NO_JUMP, NO_JUMP, NO_JUMP, NO_JUMP, NO_JUMP, NO_JUMP, NO_JUMP },
    [MW_SKILL_JUMP] = { NO_JUMP, NO_JUMP, 10, 20, 25, 30, 35 },
    [MW_SKILL_BLAST] = { NO_JUMP, 20, 30, 40, 45, 50, 55 },
    [MW_SKILL_CHAINED_BLASTS] = { 50, 80, 100, 120, 130, 150, 160 },
  };

  return rise <= MW_MAX_RISE ? gaps[skill][MW_MAX_RISE - rise] : NO_JUMP;
}
