#pragma once

#include "mw-level-route.h"

/* This estimates the fights along a route. It assumes a player who kills each enemy that sees them
 * within a grunt's range, wastes no shot, and fetches each nearby pickup when it is needed. */

/* Holds the totals after a waypoint at which something happened. */
typedef struct
{
  int step;
  int enemies;   /* met so far */
  int armed_for; /* how many enemies the ammunition found so far can kill */
  int health;    /* pickups found so far */
} MwEncounter;

/* This is an array of MwEncounter. The first is at the start and the last at the finish. */
typedef GArray MwBalance;

MwBalance *mw_balance_new (const MwMap *level, const MwLevelRoute *route);
/* Returns the first encounter with more enemies than ammunition, or NULL. */
const MwEncounter *mw_balance_find_shortage (const MwBalance *balance);
