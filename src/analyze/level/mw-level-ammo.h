/* This counts the ammunition along a route, without playing the level. Generated levels of old
 * seeds depend on its exact answers. */

#pragma once

#include "mw-level-route.h"

typedef struct
{
  MwPoint cell; /* on the route */
  int enemies;  /* met up to there */
} MwShortage;

/* Looks for the first place at which there have been more enemies than ammunition. This assumes a
 * player who kills each enemy that sees them within a grunt's range, wastes no shot, and fetches
 * each nearby pickup when it is needed. */
gboolean mw_route_find_shortage (const MwMap *level, const MwLevelRoute *route,
                                 MwShortage *shortage);
/* Looks for the first shotgun jump for which no shells are left, even without any fight. */
gboolean mw_route_find_lack_of_shells (const MwMap *level, const MwLevelRoute *route,
                                       MwPoint *cell);

/* Returns whether an enemy in the middle of a tile sees a player in the middle of another. */
gboolean mw_enemy_sees (const MwTerrain *terrain, MwVoxel standing, MwVoxel player);

static inline gboolean
mw_tile_is_enemy (guint8 tile)
{
  return g_ascii_tolower ((char) tile) == MW_THING_GRUNT
         || g_ascii_tolower ((char) tile) == MW_THING_KNIGHT;
}
