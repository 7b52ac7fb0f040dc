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
  gboolean takes_first; /* The first plan that works is not improved on. */
  gboolean slips;       /* The plan is carried out inexactly, so that it may well fail. */
} MwSpecialMove;

typedef struct
{
  GArray *inputs;    /* of MwControls */
  int landing;       /* how many waypoints past @to it lands */
  gboolean is_rough; /* it hurts, or scrapes along walls */
} MwMoveSolution;

/* Returns the last of @waypoints on the stretch of plain running that begins at @index. */
guint mw_route_find_end_of_run (const MwWorld *world, const GArray *waypoints, guint index);
/* Returns the move to the waypoint at @index. */
MwSpecialMove mw_special_move_along (const MwWorld *world, const MwBody *body,
                                     const GArray *waypoints, guint index);

/* Tries the easiest skills first, with up to about @trials plans each, and adds their frames to
 * @simulated_frames. The result's inputs are NULL if no plan works. */
MwMoveSolution mw_special_move_solve_easiest (const MwSpecialMove *move, int trials,
                                              MwRandom *random, gint64 *simulated_frames);
