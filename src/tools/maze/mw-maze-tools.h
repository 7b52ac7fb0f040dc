/* The files that implement mw_kind_tools_maze share these declarations. */

#pragma once

#include "mw-kind-tools.h"
#include "mw-lattice.h"

extern const MwInk mw_ink_wall, mw_ink_passage;
extern const MwInk mw_ink_marks[MW_N_ROLES];
extern const MwInk mw_ink_open_cell, mw_ink_solid, mw_ink_outside;
/* This ink is not in the palette. It opens solid cells, but not outside ones. */
extern const MwInk mw_ink_dig;

MwPoint mw_nearest_post (MwVector position);
/* Draws the walls that the pointer has followed since the last call. Returns FALSE, and draws
 * nothing, as long as the stroke is only a click. */
gboolean mw_trace_walls (MwStroke *stroke);

/* MwKindTools describes these. */
void mw_maze_update_room (MwStroke *stroke);
void mw_maze_update_corridor (MwStroke *stroke);
