#pragma once

#include "mw-maze.h"
#include "mw-progress.h"

/* A repair changes a map to fix a problem. It fails only when cancelled. These work on any grid,
 * except that only a square maze can have a border with holes to close. */
typedef gboolean (*MwRepair) (MwMap *map, MwProgress *progress, GError **error);

/* Opens as few walls as possible, and digs through closed cells where that is not enough. */
gboolean mw_repair_connect (MwMap *maze, MwProgress *progress, GError **error);
/* Keeps a shortest solution, and keeps connected whatever was. */
gboolean mw_repair_remove_loops (MwMap *maze, MwProgress *progress, GError **error);
gboolean mw_repair_close_border (MwMap *maze, MwProgress *progress, GError **error);
/* Puts the missing one of the start and the end into the cell that is farthest from the other. */
gboolean mw_repair_place_missing_mark (MwMap *maze, MwProgress *progress, GError **error);
/* Moves the start and the end as far apart as possible; two doors stay doors. In a large maze with
 * loops, the result is only a good guess. */
gboolean mw_repair_spread_marks (MwMap *maze, MwProgress *progress, GError **error);
