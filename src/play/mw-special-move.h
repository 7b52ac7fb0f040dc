#pragma once

#include "mw-pilot.h"
#include "mw-random.h"

/* A special move is more than running: a drop, a jump, a blast, or getting on or off an elevator. A
 * plan of a few numbers says how to make it, and a random search tries plans on the body. */

typedef struct
{
  const MwWorld *world;
  const MwBody *body; /* on or near the waypoint before @to */
  const MwWaypoint *to;
  int ahead; /* how many waypoints after @to are plain running, and will do as a landing */
} MwSpecialMove;

typedef struct
{
  GArray *inputs;    /* of MwControls */
  int landing;       /* how many waypoints past @to it lands */
  gboolean is_rough; /* it hurts, or scrapes along walls */
} MwMoveSolution;

/* Tries about @trials plans with @skill, and adds their frames to @simulated_frames. The result's
 * inputs are NULL if no plan works. */
MwMoveSolution mw_special_move_solve (const MwSpecialMove *move, MwSkill skill, int trials,
                                      MwRandom *random, gint64 *simulated_frames);
