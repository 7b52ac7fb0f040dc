#pragma once

#include "mw-maze.h"
#include "mw-progress.h"

/* A change that mends a map. It fails only when cancelled. */
typedef gboolean (*MwRepair) (MwMap *map, MwProgress *progress, GError **error);

/* Opens as few walls as it takes, and tunnels where that is not enough. */
gboolean mw_repair_connect (MwMap *maze, MwProgress *progress, GError **error);
/* Keeps a shortest solution, and all that was connected. */
gboolean mw_repair_remove_loops (MwMap *maze, MwProgress *progress, GError **error);
gboolean mw_repair_close_border (MwMap *maze, MwProgress *progress, GError **error);
/* Two doors stay doors. Exact, except in a large maze with loops, where it is a good guess. */
gboolean mw_repair_spread_marks (MwMap *maze, MwProgress *progress, GError **error);
