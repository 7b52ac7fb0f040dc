#pragma once

#include "mw-grid.h"

/* A walk follows moves through a maze on any grid. A wall ends it, and no door or hole lets it
 * out. */
typedef struct
{
  MwPoint cell;
  GArray *trail; /* of MwPoint: the first cell, and one more for each move */
  char *moves;   /* those that were made, as N, E, S and W, or else as the numbers of sides */
  gsize count;
  gboolean blocked;
  int blocked_side;
} MwWalk;

/* Returns whether the moves in @maze are N, E, S and W. */
static inline gboolean
mw_walk_has_compass (const MwMap *maze)
{
  return mw_map_get_grid (maze)->max_sides == MW_N_SIDES;
}

/* @moves may be in either case, with spaces and commas between them. */
gboolean mw_walk_init (MwWalk *walk, const MwMap *maze, MwPoint from, const char *moves,
                       GError **error);
/* Returns the moves of a walk that goes on towards @target, for as long as a step brings it nearer.
 * A step back along the walk takes the last move back. */
char *mw_walk_dup_moves_towards (const MwWalk *walk, const MwMap *maze, MwVector target);
/* Returns the moves with one more: through the passage that best fits @direction, or else against
 * the wall that does. */
char *mw_walk_dup_moves_in_direction (const MwWalk *walk, const MwMap *maze, MwVector direction);
gboolean mw_walk_is_finished (const MwWalk *walk, const MwMap *maze);
void mw_walk_clear (MwWalk *walk);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MwWalk, mw_walk_clear)
