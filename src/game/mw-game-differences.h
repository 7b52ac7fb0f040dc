#pragma once

#include "mw-game-reading.h"

/* The game's reading of a file can differ from the level in the editor in these ways. */
typedef enum
{
  MW_DIFFERS_BY_CRASH,
  MW_DIFFERS_IN_TILES,
  MW_DIFFERS_IN_NEXT_MAP,
  MW_DIFFERS_IN_FACING,
  MW_DIFFERS_IN_SKY,
  MW_DIFFERS_IN_FOG,
  MW_N_DIFFERENCES
} MwDifference;

/* Returns a bit for each difference. @level may be NULL if the game crashes. */
guint mw_game_differences_find (const MwGameReading *game, const MwMap *level);
/* Describes what the player will get, and sets @cell if the difference has a place. */
char *mw_game_difference_describe (MwDifference difference, const MwGameReading *game,
                                   const MwMap *level, MwPoint *cell);
