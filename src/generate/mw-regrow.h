#pragma once

#include "mw-generator.h"

/* Generating into a maze that exists. Its size, start and end stay, and no loop is added unless the
 * options ask for braiding. */
typedef enum
{
  MW_REGROW_AREA,   /* new walls inside the area; all else, and every connection, stays */
  MW_REGROW_SKETCH, /* every passage stays, and the rest of the area is grown around them */
} MwRegrow;

MwMap *mw_regrow (const MwMap *maze, MwRect area, MwRegrow how, const MwGenerator *generator,
                  const MwOptions *options, guint64 seed, MwProgress *progress, GError **error);
