/* A reach says how much of a level the player can get to. A revision must not make it less. */

#pragma once

#include "mw-level-search.h"

typedef struct
{
  GArray *route;        /* of MwWaypoint; empty if the level cannot be finished */
  MwSkill skill;        /* the hardest move of the route */
  guint things_on_foot; /* the number of things that walking alone reaches */
} MwReach;

/* Looks for a route with up to @skill. If @progress is cancelled, the route is empty. */
MwReach *mw_reach_new (const MwMap *level, MwSkill skill, MwProgress *progress);
void mw_reach_free (MwReach *reach);

/* Returns why @level offers less than @before, or NULL if it does not. If @changed is not empty, it
 * holds all cells that differ, and a way through there is taken to mend the old route. That is much
 * quicker where the route has many jumps, but it is no proof. */
const char *mw_reach_explain_loss (const MwReach *before, const MwMap *level, MwRect changed,
                                   gboolean may_lose_things, MwProgress *progress);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwReach, mw_reach_free)
