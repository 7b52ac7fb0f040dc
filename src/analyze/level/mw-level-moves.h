#pragma once

#include "mw-level.h"

/* The player moves by these rules, as measured in the game. Heights are in tiles above Floor 1. */

#define MW_FLOOR_TWO_HEIGHT 3
#define MW_N_HEIGHTS 5
#define MW_MAX_RISE 2 /* of any jump */

/* Each skill includes the ones before it. A blast is a jump helped by the shotgun's recoil. */
typedef enum
{
  MW_SKILL_WALK,
  MW_SKILL_JUMP,
  MW_SKILL_BLAST,
  MW_SKILL_CHAINED_BLASTS,
  MW_N_SKILLS
} MwSkill;

/* A voxel is a tile at one height. One with ground under it is a standing position. */
typedef struct
{
  MwPoint cell;
  int height;
} MwVoxel;

/* For each tile symbol, these have a bit for each height that is free or can be stood on. */
typedef struct
{
  const MwMap *level;
  guint8 free[256], stands[256];
} MwTerrain;

MwTerrain mw_terrain_of (const MwMap *level);
/* Returns the standing position of the thing at @cell. */
MwVoxel mw_thing_get_voxel (const MwMap *level, MwPoint cell);

gboolean mw_can_walk (const MwTerrain *terrain, MwVoxel from, MwVoxel to);
/* Returns the widest gap, in tenths of a tile, that @skill crosses to land @rise higher, or < 0. */
int mw_skill_get_gap (MwSkill skill, int rise);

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
