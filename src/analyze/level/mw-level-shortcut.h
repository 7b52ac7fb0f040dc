/* The intended way through a level is its route, which has the easiest moves. A shortcut is a way
 * with a harder move that skips much of it. */

#pragma once

#include "mw-level-search.h"

typedef struct
{
  GArray *waypoints;       /* from the start to the finish */
  MwPoint take_off;        /* of its first harder move */
  MwSkill skill, intended; /* its hardest move, and that of the route */
  double saving;           /* the share of the route's length that it saves */
} MwShortcut;

/* Returns the shortcut that saves most. Returns NULL if there is none. A search that is cancelled
 * returns the best so far. @route is the MwWaypoints of the level's route, and may be empty. */
MwShortcut *mw_level_find_shortcut (const MwMap *level, const GArray *route, MwProgress *progress);
void mw_shortcut_free (MwShortcut *shortcut);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwShortcut, mw_shortcut_free)
