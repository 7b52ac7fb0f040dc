#pragma once

#include "mw-maze.h"

/* An estimate after McClendon (Bridges 2001), to two decimals. @distances are from the start, and
 * @route is the solution that they give. */
double mw_maze_rate (const MwMap *maze, const guint32 *distances, const char *route);
