#pragma once

#include "mw-level-moves.h"

/* This search finds all jumps of one skill at once. It floods the air from every standing position
 * that is added, and each voxel keeps the flight that has the most reach left. So the cost does not
 * grow with the reach, and flights go round corners. */

#define MW_MAX_BENDS 3

typedef struct
{
  MwVoxel from, to;
  int bend_count;
  MwPoint bends[MW_MAX_BENDS]; /* the cells where it turns; they may be just off the level */
} MwJump;

typedef enum
{
  MW_SEARCH_FORWARDS,
  MW_SEARCH_LIKELY,   /* forwards, but no flight dives under what it could land on */
  MW_SEARCH_BACKWARDS /* finds where a position can be reached from; may find too many */
} MwSearchMode;

typedef struct _MwJumpSearch MwJumpSearch;

/* @open is the mask of the standing positions still to be found. It may change between calls. */
MwJumpSearch *mw_jump_search_new (const MwTerrain *terrain, MwSkill skill, MwSearchMode mode,
                                  const guint8 *open);
void mw_jump_search_free (MwJumpSearch *search);

void mw_jump_search_add (MwJumpSearch *search, MwVoxel position);
/* Gets the shortest remaining jump. A backward search sets only @to, to the position it found. */
gboolean mw_jump_search_next (MwJumpSearch *search, MwJump *jump);
