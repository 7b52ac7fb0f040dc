#pragma once

#include "mw-generator.h"
#include "mw-region.h"

/* Regrowing generates an area of an existing map, whose size, start and end stay. A maze gets no
 * new loop unless the options ask for some. A level is no harder to finish than before, and has no
 * new trap or problem. */
typedef enum
{
  MW_REGROW_AREA,   /* new walls inside the area; all else, and every connection, stays */
  MW_REGROW_SKETCH, /* every passage stays, and the rest of the area is grown around them */
  MW_REGROW_WALLS,  /* every wall stays, and more are grown between them */
} MwRegrow;

/* Returns MW_REGROW_WALLS for walls drawn in open space, and MW_REGROW_SKETCH for carved
 * passages. */
MwRegrow mw_regrow_choose (const MwMap *maze, const MwRegion *area);

/* This generator is only for regrowing a level, so it is not among mw_generators. */
extern const MwGenerator mw_generator_things;

/* Returns whether mw_regrow() uses the option @name. The others concern a whole map. */
gboolean mw_regrow_uses_option (const char *name);
gboolean mw_regrow_can_use (const MwGenerator *generator, MwKind kind);

/* Only mazes use @how. */
MwMap *mw_regrow (const MwMap *map, const MwRegion *region, MwRegrow how,
                  const MwGenerator *generator, const MwOptions *options, guint64 seed,
                  MwProgress *progress, GError **error);
