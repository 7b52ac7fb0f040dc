#pragma once

#include "mw-level.h"

/* How the player gets about, according to the game's source. Heights are in tiles above Floor 1. */

#define MW_FLOOR_TWO_HEIGHT 3
#define MW_MAX_JUMP_REACH 9 /* cells, along one axis */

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
} MwFooting;

/* What each cell's tile allows, a bit for each height. */
typedef struct
{
  const MwMap *level;
  guint8 free[256], stands[256];
} MwTerrain;

void mw_terrain_init (MwTerrain *terrain, const MwMap *level);
/* Where the thing at @cell stands. */
MwFooting mw_footing_of_thing (const MwMap *level, MwPoint cell);

gboolean mw_can_walk (const MwTerrain *terrain, MwFooting from, MwFooting to);
gboolean mw_can_jump (const MwTerrain *terrain, MwFooting from, MwFooting to, MwSkill skill);
