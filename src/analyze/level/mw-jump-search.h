#pragma once

#include "mw-level-moves.h"

/* All jumps of one skill at once: a flood through the air from every footing that is added, in
 * which each cube keeps the flight that has the most reach left. So the cost does not grow with the
 * reach, and flights go round corners. */

#define MW_MAX_BENDS 3

typedef struct
{
  MwVoxel from, to;
  int bend_count;
  MwPoint bends[MW_MAX_BENDS]; /* cells that it turns in; they may be just off the level */
} MwJump;

typedef enum
{
  MW_SEARCH_FORWARDS,
  MW_SEARCH_LIKELY,   /* the same, but no flight dives under what it could land on */
  MW_SEARCH_BACKWARDS /* for where a footing can be reached from; it errs towards more */
} MwSearchMode;

typedef struct _MwJumpSearch MwJumpSearch;

/* @open has a bit for each footing that is still sought, and may change between calls. */
MwJumpSearch *mw_jump_search_new (const MwTerrain *terrain, MwSkill skill, MwSearchMode mode,
                                  const guint8 *open);
void mw_jump_search_free (MwJumpSearch *leaps);

void mw_jump_search_add (MwJumpSearch *leaps, MwVoxel footing);
/* The shortest that is left. Backwards, only @to is set, as the footing that was found. */
gboolean mw_jump_search_next (MwJumpSearch *leaps, MwJump *leap);
