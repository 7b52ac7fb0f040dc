#pragma once

#include "mw-level-route.h"

/* An estimate of the fights along a route, for a player who kills each enemy that sees them within
 * a grunt's range, wastes no shot, and fetches each pickup nearby when it is needed. */

/* How things stand after a waypoint at which something happened. */
typedef struct
{
  int step;
  int enemies;   /* met so far */
  int armed_for; /* how many of all enemies the ammunition found so far kills */
  int health;    /* pickups found so far */
} MwEncounter;

/* Of MwEncounter; the first is the start and the last the finish. */
typedef GArray MwBalance;

MwBalance *mw_balance_new (const MwMap *level, const MwLevelRoute *route);
/* The first with more enemies than ammunition, or NULL. */
const MwEncounter *mw_balance_find_shortage (const MwBalance *balance);
