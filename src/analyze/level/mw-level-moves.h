#pragma once

#include "mw-level.h"

/* How the player gets about, as measured in the game. Heights are in tiles above Floor 1. */

#define MW_FLOOR_TWO_HEIGHT 3
#define MW_N_HEIGHTS 5
#define MW_MAX_RISE 2 /* of any jump */

/* Each includes the ones before it. */
typedef enum
{
  MW_SKILL_WALK,
  MW_SKILL_JUMP,
  MW_SKILL_BLAST,
  MW_SKILL_CHAINED_BLASTS,
  MW_N_SKILLS
} MwSkill;

/* Somewhere to stand. */
typedef struct
{
  MwPoint cell;
  int height;
} MwVoxel;

/* What each cell's tile allows, a bit for each height. */
typedef struct
{
  const MwMap *level;
  guint8 free[256], stands[256];
} MwTerrain;

MwTerrain mw_terrain_of (const MwMap *level);
/* Where the thing at @cell stands. */
MwVoxel mw_footing_of_thing (const MwMap *level, MwPoint cell);

gboolean mw_can_walk (const MwTerrain *terrain, MwVoxel from, MwVoxel to);
/* The widest gap that @skill crosses to land @rise higher, in tenths of a tile; negative if none.
 */
int mw_skill_get_gap (MwSkill skill, int rise);

/* Off the level is void. */
static inline gboolean
mw_terrain_is_free (const MwTerrain *terrain, MwPoint cell, int height)
{
  return (terrain->free[mw_level_get (terrain->level, cell)] >> height & 1) != 0;
}

static inline gboolean
mw_voxel_equal (MwVoxel a, MwVoxel b)
{
  return mw_point_equal (a.cell, b.cell) && a.height == b.height;
}
