#pragma once

#include "mw-game-reading.h"

/* The ways in which the game's reading of a file can differ from the level that the editor shows.
 */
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

/* A bit for each that there is. @level may be NULL if the game crashes. */
guint mw_game_differences_find (const MwGameReading *game, const MwMap *level);
/* What the player will get. Sets @cell if that has a place. */
char *mw_game_difference_describe (MwDifference difference, const MwGameReading *game,
                                   const MwMap *level, MwPoint *cell);
