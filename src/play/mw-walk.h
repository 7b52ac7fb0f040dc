#pragma once

#include "mw-maze.h"

/* A walk follows moves through a maze. A wall ends it, and no door or hole lets it out. */
typedef struct
{
  MwPoint from, cell;
  char *moves; /* those that were made, as N, E, S and W */
  gsize count;
  gboolean blocked;
  MwSide blocked_side;
} MwWalk;

/* @moves may be in either case, with spaces and commas between them. */
gboolean mw_walk_init (MwWalk *walk, const MwMap *maze, MwPoint from, const char *moves,
                       GError **error);
/* Returns the moves of a walk that goes on towards @target, for as long as a step brings it nearer.
 * A step back along the walk takes the last move back. */
char *mw_walk_dup_moves_towards (const MwWalk *walk, const MwMap *maze, MwPoint target);
gboolean mw_walk_is_finished (const MwWalk *walk, const MwMap *maze);
void mw_walk_clear (MwWalk *walk);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MwWalk, mw_walk_clear)
