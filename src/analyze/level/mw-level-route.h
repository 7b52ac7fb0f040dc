#pragma once

#include "mw-level-search.h"

/* The first four values match the easiest MwSkill that reaches the finish. */
typedef enum
{
  MW_VERDICT_WALK,
  MW_VERDICT_JUMP,
  MW_VERDICT_BLAST,
  MW_VERDICT_CHAINED_BLASTS,
  MW_VERDICT_NO_ROUTE, /* but there is a way through the air */
  MW_VERDICT_SEALED,
  /* The remaining values mean that the start or the finish is missing. */
  MW_VERDICT_INCOMPLETE,
  MW_VERDICT_NO_START,
  MW_VERDICT_NO_FINISH
} MwVerdict;

/* Says whether and how a level can be finished. Each mask has a byte per cell and a bit per
 * height. */
typedef struct
{
  MwVerdict verdict;
  GArray *waypoints; /* from the start to the finish, or empty */

  int width, height;
  guint8 *standable;
  guint8 *reached; /* with any skill; NULL without a start */
  guint8 *stuck;   /* reached, but with no way on to the finish; NULL without a route */
} MwLevelRoute;

/* Returns NULL only when cancelled. */
MwLevelRoute *mw_level_route_new (const MwMap *level, MwProgress *progress, GError **error);
void mw_level_route_free (MwLevelRoute *route);

/* Returns the name that scripts see, or NULL if the start or the finish is missing. */
const char *mw_verdict_get_name (MwVerdict verdict);
const char *mw_verdict_describe (MwVerdict verdict);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwLevelRoute, mw_level_route_free)
