#pragma once

#include "mw-maze-search.h"

/* A route through a maze is a string of the letters N, E, S and W. */

/* Returns a shortest route to @goal from the origin of @distances, or NULL. */
char *mw_maze_trace_route (const MwMap *maze, const guint32 *distances, MwPoint goal);
/* Returns a shortest route from the start to the end, or NULL if there is none. */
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
