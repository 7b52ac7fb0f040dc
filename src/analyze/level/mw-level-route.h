#pragma once

#include "mw-level-moves.h"
#include "mw-progress.h"

/* The first four are the easiest MwSkill that reaches the finish. */
typedef enum
{
  MW_VERDICT_WALK,
  MW_VERDICT_JUMP,
  MW_VERDICT_BLAST,
  MW_VERDICT_CHAINED_BLASTS,
  MW_VERDICT_NO_ROUTE,
  /* From here on, something is missing. */
  MW_VERDICT_INCOMPLETE,
  MW_VERDICT_NO_START,
  MW_VERDICT_NO_FINISH
} MwVerdict;

typedef struct
{
  MwFooting footing;
  gboolean jumped; /* to here */
} MwWaypoint;

/* Whether and how a level can be finished. Each mask has a byte a cell and a bit a height. */
typedef struct
{
  MwVerdict verdict;
  GArray *waypoints; /* from the start to the finish, or empty */

  int width, height;
  guint8 *footings;
  guint8 *reached; /* with any skill; NULL without a start */
  guint8 *stuck;   /* reached, but with no way on to the finish; NULL without a route */
} MwLevelRoute;

/* NULL only when cancelled. */
MwLevelRoute *mw_level_route_new (const MwMap *level, MwProgress *progress, GError **error);
void mw_level_route_free (MwLevelRoute *route);

/* Such a mask of all that can be reached from @start on foot. */
guint8 *mw_level_find_walkable (const MwMap *level, MwFooting start);

/* For each cell: 0 if @skill does not reach it from @start, else one more than the moves it takes.
 */
guint32 *mw_level_count_moves (const MwMap *level, MwFooting start, MwSkill skill);

/* It never says "impossible": ammunition, enemies and expert tricks are not modelled. */
const char *mw_verdict_describe (MwVerdict verdict);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwLevelRoute, mw_level_route_free)
