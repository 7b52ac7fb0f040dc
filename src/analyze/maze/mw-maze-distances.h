#pragma once

#include "mw-maze.h"
#include "mw-progress.h"

#define MW_UNREACHED G_MAXUINT32

/* The moves from @origin to each cell, by index. NULL only when cancelled. */
guint32 *mw_maze_get_distances (const MwMap *maze, MwPoint origin, MwProgress *progress,
                                GError **error);
/* A shortest way to @goal, as letters N, E, S and W; or NULL. */
char *mw_maze_trace_route (const MwMap *maze, const guint32 *distances, MwPoint goal);
/* From the start to the end; NULL if either is missing or there is no way. */
char *mw_maze_solve (const MwMap *maze);

/* Where reachability is judged from: the start, else the end, else in the largest region. */
MwPoint mw_maze_find_origin (const MwMap *maze);

static inline char
mw_side_to_letter (MwSide side)
{
  return "NESW"[side];
}

/* @letter must be one of the four. */
static inline MwSide
mw_side_from_letter (char letter)
{
  return letter == 'N'   ? MW_SIDE_TOP
         : letter == 'E' ? MW_SIDE_RIGHT
         : letter == 'S' ? MW_SIDE_BOTTOM
                         : MW_SIDE_LEFT;
}
