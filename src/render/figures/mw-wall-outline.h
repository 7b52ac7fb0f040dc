#pragma once

#include "mw-grid-lines.h"
#include "mw-progress.h"

/* Walls of more than this share of the grid's passage would run into each other. */
#define MW_MAX_WALL_SHARE 0.6

/* Gives the closed lines around the walls and solid cells of a maze on a grid without crossings, if
 * each wall is @thickness wide. The walls lie to the right of each line, which does not repeat its
 * first corner. It fails only when cancelled. */
gboolean mw_grid_trace_outlines (const MwMap *maze, double thickness, MwLineFunc func,
                                 gpointer data, MwProgress *progress, GError **error);
