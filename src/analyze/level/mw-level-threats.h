#pragma once

#include "mw-level-moves.h"
#include "mw-progress.h"

/* Where enemies notice and hit a player who stands in the middle of a tile. They keep to their
 * floor and see all round, as far as nothing is in the way. */

#define MW_GRUNT_RANGE 8.33 /* tiles */

/* What enemies do at a footing. From MW_THREAT_SEEN up, it is the chance of a hit in percent, plus
 * one. */
#define MW_THREAT_NONE 0
#define MW_THREAT_SEEN 1

/* For the tiles that the game gives a floor. Threads can share it. */
typedef struct
{
  MwRect area;
  guint8 at[][MW_N_HEIGHTS]; /* row by row */
} MwThreats;

gboolean mw_enemy_sees (const MwTerrain *terrain, MwPoint enemy, MwVoxel player);

/* Of all enemies, or of the one at @only. NULL only when cancelled; free it with g_free(). */
MwThreats *mw_threats_new (const MwMap *level, const MwPoint *only, MwProgress *progress,
                           GError **error);

static inline gboolean
mw_tile_is_enemy (guint8 tile)
{
  return g_ascii_tolower ((char) tile) == MW_THING_GRUNT
         || g_ascii_tolower ((char) tile) == MW_THING_KNIGHT;
}
