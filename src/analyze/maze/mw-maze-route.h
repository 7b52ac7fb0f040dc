#pragma once

#include "mw-maze-search.h"

/* Routes through a maze, as the letters N, E, S and W. */

/* A shortest way to @goal from where @distances are 0; or NULL. */
char *mw_maze_trace_route (const MwMap *maze, const guint32 *distances, MwPoint goal);
/* From the start to the end; NULL if either is missing or there is no way. */
char *mw_maze_solve (const MwMap *maze);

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
