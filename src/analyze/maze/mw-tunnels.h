#pragma once

#include "mw-maze.h"
#include "mw-progress.h"

/* Joins the parts of @maze that solid or outside cells keep apart, with short runs of new open
 * cells. With @keeps_walls, their walls stay for a generator to carve. This fails only when it is
 * cancelled through @progress. */
gboolean mw_maze_dig_tunnels (MwMap *maze, gboolean keeps_walls, MwProgress *progress,
                              GError **error);
