#pragma once

#include "mw-pilot.h"
#include "mw-random.h"

/* One move that is more than running: a drop, a jump, a blast, or on or off an elevator. A plan of
 * a few numbers says how to make it, and a search tries plans on the body. */

typedef struct
{
  const MwWorld *world;
  const MwBody *body; /* on or near the waypoint before @to */
  const MwWaypoint *to;
  int ahead; /* so many waypoints after @to are a plain run, and as good to land by */
} MwSpecialMove;

typedef struct
{
  GArray *inputs;    /* of MwControls */
  int landing;       /* how many waypoints past @to it ends by */
  gboolean is_rough; /* it hurts, or scrapes along walls */
} MwMoveSolution;

/* Looks for a way with no more than @skill in so many @trials. Its inputs are NULL if there is
 * none. Counts the frames that it simulates in @effort. */
MwMoveSolution mw_special_move_solve (const MwSpecialMove *stunt, MwSkill skill, int trials,
                                      MwRandom *random, gint64 *effort);
