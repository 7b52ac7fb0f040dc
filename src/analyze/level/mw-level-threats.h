#pragma once

#include "mw-level-moves.h"
#include "mw-progress.h"

/* This maps where enemies see and hit a player who stands in the middle of a tile. Enemies keep to
 * their floor and see in all directions, as far as nothing is in the way. */

#define MW_GRUNT_RANGE 8.33 /* tiles */

/* A threat is MW_THREAT_NONE, or MW_THREAT_SEEN plus the chance of a hit in percent. */
#define MW_THREAT_NONE 0
#define MW_THREAT_SEEN 1

/* Holds the threat at each height of the tiles that the game gives a floor. Threads can share
 * it. */
typedef struct
{
  MwRect area;
  guint8 at[][MW_N_HEIGHTS]; /* row by row */
} MwThreats;

gboolean mw_enemy_sees (const MwTerrain *terrain, MwPoint enemy, MwVoxel player);

/* Maps all enemies, or the one at @only. Returns NULL only when cancelled. Free with g_free(). */
MwThreats *mw_threats_new (const MwMap *level, const MwPoint *only, MwProgress *progress,
                           GError **error);

static inline gboolean
mw_tile_is_enemy (guint8 tile)
{
  return g_ascii_tolower ((char) tile) == MW_THING_GRUNT
         || g_ascii_tolower ((char) tile) == MW_THING_KNIGHT;
}
