#pragma once

#include "mw-generator.h"
#include "mw-region.h"

/* Generating into a maze that exists. Its size, start and end stay, and no loop is added unless the
 * options ask for braiding. */
typedef enum
{
  MW_REGROW_AREA,   /* new walls inside the area; all else, and every connection, stays */
  MW_REGROW_SKETCH, /* every passage stays, and the rest of the area is grown around them */
  MW_REGROW_WALLS,  /* every wall stays, and more are grown between them */
} MwRegrow;

/* Which of the last two suits a sketch: walls drawn in open space, or passages carved in walls. */
MwRegrow mw_regrow_choose (const MwMap *maze, const MwRegion *area);

MwMap *mw_regrow (const MwMap *maze, const MwRegion *region, MwRegrow how,
                  const MwGenerator *generator, const MwOptions *options, guint64 seed,
                  MwProgress *progress, GError **error);
