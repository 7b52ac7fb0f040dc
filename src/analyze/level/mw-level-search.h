#pragma once

#include "mw-jump-search.h"
#include "mw-progress.h"

/* This search finds the standing positions that can be reached from an origin. It exhausts walking
 * before each jump, and plain jumps before each blast, so that a route has the easiest moves. */

typedef struct
{
  MwVoxel position;
  MwSkill skill; /* needed to get here from the previous waypoint */
  int bend_count;
  MwPoint bends[MW_MAX_BENDS];
} MwWaypoint;

typedef struct _MwLevelSearch MwLevelSearch;

/* Returns a mask with a byte per cell, and a bit for each height at which it can be stood on. */
guint8 *mw_level_list_standable (const MwMap *level);

/* The search visits only the positions in @mask, which must include @origin. */
MwLevelSearch *mw_level_search_new (const MwMap *level, const guint8 *mask, MwVoxel origin,
                                    MwSearchMode mode);
void mw_level_search_free (MwLevelSearch *search);
/* Forbids @moves, an array of MwJump that must outlive the search. */
void mw_level_search_avoid (MwLevelSearch *search, const GArray *moves);

/* Searches with up to @skill until it finds @goal, or everything if that is NULL. Returns FALSE
 * only when cancelled. */
gboolean mw_level_search_run (MwLevelSearch *search, MwSkill skill, const MwVoxel *goal,
                              MwProgress *progress, GError **error);
/* Returns a mask of the positions that were @found, or of those that were not. */
guint8 *mw_level_search_dup_mask (const MwLevelSearch *search, gboolean found);
/* Returns the MwWaypoints from the origin to @goal, or none if @goal was not found. */
GArray *mw_level_search_trace (const MwLevelSearch *search, MwVoxel goal);

/* Returns the hardest move among @waypoints. */
MwSkill mw_route_get_skill (const GArray *waypoints);

/* Returns for each cell 1 + the moves from @start with @skill, or 0 if it is not reached. */
guint32 *mw_level_count_moves (const MwMap *level, MwVoxel start, MwSkill skill);

/* Returns the bounds of the move to @to, which must not be the first waypoint of its route. */
MwRect mw_waypoint_get_bounds (const MwWaypoint *to);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwLevelSearch, mw_level_search_free)
