#pragma once

#include "mw-jump-search.h"
#include "mw-progress.h"

/* Finds the footings that can be reached from one. It does all that it can on foot before each
 * jump, and all with plain jumps before each blast, so that a route has the easiest moves. */

/* A step of a route. */
typedef struct
{
  MwVoxel position;
  MwSkill skill; /* that it takes to get here from the one before */
  int bend_count;
  MwPoint bends[MW_MAX_BENDS];
} MwWaypoint;

typedef struct _MwLevelSearch MwLevelSearch;

/* A byte for each cell, with a bit for each height at which it can be stood on. */
guint8 *mw_level_list_standable (const MwMap *level);

/* Among the footings of such a @mask, which include @origin. */
MwLevelSearch *mw_level_search_new (const MwMap *level, const guint8 *mask, MwVoxel origin,
                                    MwSearchMode mode);
void mw_level_search_free (MwLevelSearch *search);
/* It takes none of @moves, which are MwJump, and must last. */
void mw_level_search_avoid (MwLevelSearch *search, const GArray *moves);

/* With up to @skill, until it has found all, or @goal if that is not NULL. FALSE only when
 * cancelled. */
gboolean mw_level_search_run (MwLevelSearch *search, MwSkill skill, const MwVoxel *goal,
                              MwProgress *progress, GError **error);
/* A mask of those that were found, or else of the others. */
guint8 *mw_level_search_dup_mask (const MwLevelSearch *search, gboolean found);
/* Of MwWaypoint, from the origin; empty if @goal was not found. */
GArray *mw_level_search_trace (const MwLevelSearch *search, MwVoxel goal);

/* For each cell: 0 if @skill does not reach it from @start, else one more than the moves it takes.
 */
guint32 *mw_level_count_moves (const MwMap *level, MwVoxel start, MwSkill skill);

/* The cells round the move to @to, which is not the first of its route. */
MwRect mw_waypoint_get_bounds (const MwWaypoint *to);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwLevelSearch, mw_level_search_free)
