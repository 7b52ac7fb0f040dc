/* These problems concern how a level plays. The window and the command "balance" report them, but
 * "check" does not. */

#pragma once

#include "mw-analysis-result.h"
#include "mw-balance.h"

/* Returns whether an enemy attacks a player who waits at the start for two seconds, and gets the
 * tile of the first that does. */
gboolean mw_level_find_spawn_attacker (const MwMap *level, MwPoint *home);

/* Adds to @result an attack at the start and a shortcut, if @level has them. It does nothing for a
 * level that is too large for the game. */
void mw_check_start_and_shortcuts (const MwMap *level, MwAnalysisResult *result,
                                   MwProgress *progress);
/* Reports where the players get stuck, if that leaves the level without a rating. */
void mw_check_balance (const MwBalance *balance, MwProblems *problems);
