#pragma once

#include "mw-generator.h"
#include "mw-region.h"

/* Generating into a map that exists. Its size, start and end stay. A maze gets no new loop unless
 * the options ask for some. A level is no harder to finish than before, and has no new trap or
 * problem. */
typedef enum
{
  MW_REGROW_AREA,   /* new walls inside the area; all else, and every connection, stays */
  MW_REGROW_SKETCH, /* every passage stays, and the rest of the area is grown around them */
  MW_REGROW_WALLS,  /* every wall stays, and more are grown between them */
} MwRegrow;

/* Which of the last two suits a sketch: walls drawn in open space, or passages carved in walls. */
MwRegrow mw_regrow_choose (const MwMap *maze, const MwRegion *area);

/* Only for regrowing a level, and not among mw_generators. */
extern const MwGenerator mw_generator_things;

/* Whether mw_regrow() follows the option of this @name; the others are about a whole map. */
gboolean mw_regrow_heeds (const char *name);
gboolean mw_regrow_can_use (const MwGenerator *generator, MwKind kind);

/* @how is for mazes. */
MwMap *mw_regrow (const MwMap *map, const MwRegion *region, MwRegrow how,
                  const MwGenerator *generator, const MwOptions *options, guint64 seed,
                  MwProgress *progress, GError **error);
