/* These functions choose where the start and the end of a maze on any grid go. Those that return a
 * gboolean are MwRepairs. */

#pragma once

#include "mw-grid-maze.h"
#include "mw-progress.h"

/* Gives the start the door that is nearest to @targets[MW_START], and the end another. A maze that
 * solid cells shut in gets the nearest cells instead. */
void mw_grid_place_doors_near (MwMap *maze, const MwVector targets[MW_N_ROLES]);
/* Returns the door @offset rows or columns from the top or left, as mw_maze_find_door() does. */
MwMark mw_grid_find_door (const MwMap *maze, MwSide side, int offset);

gboolean mw_doors_at_corners (MwMap *maze, MwProgress *progress, GError **error);
gboolean mw_doors_at_top_and_bottom (MwMap *maze, MwProgress *progress, GError **error);
/* The start is a door at the top, and the end is the cell in the middle. */
gboolean mw_doors_to_centre (MwMap *maze, MwProgress *progress, GError **error);
/* Chooses the two doors with the longest way between them. */
gboolean mw_doors_farthest_apart (MwMap *maze, MwProgress *progress, GError **error);
