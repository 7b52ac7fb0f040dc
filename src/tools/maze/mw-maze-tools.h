/* The files that implement the tools for mazes share these declarations. */

#pragma once

#include "mw-kind-tools.h"
#include "mw-lattice.h"

extern const MwInk mw_ink_wall, mw_ink_passage;
extern const MwInk mw_ink_marks[MW_N_ROLES];
extern const MwInk mw_ink_open_cell, mw_ink_solid, mw_ink_outside;
/* This ink is not in the palette. It opens solid cells, but not outside ones. */
extern const MwInk mw_ink_dig;
/* This ink has no function of its own, because only a weave offers it. */
extern const MwInk mw_ink_crossing;

const MwInk *const *mw_maze_get_inks (void);

/* These work on any grid. The first two return NULL if there is no such ink. */
const MwInk *mw_maze_find_ink_by_key (gunichar character);
const MwInk *mw_maze_grab_mark (const MwMap *maze, MwVector position);
const MwInk *mw_maze_get_cell_ink (const MwMap *maze, MwPoint cell);
const MwInk *mw_maze_choose_eraser (const MwMap *maze, const MwInk *ink, MwVector position);
char *mw_maze_describe_cell (const MwMap *maze, MwPoint cell);
/* These show what an ink would do. */
void mw_maze_preview_cell (const MwOverlay *overlay, MwPoint cell);
void mw_maze_preview_mark (const MwOverlay *overlay, const MwMap *maze, MwMark mark, MwRole role);

MwPoint mw_nearest_post (MwVector position);
/* Draws the walls that the pointer has followed since the last call. Returns FALSE, and draws
 * nothing, as long as the stroke is only a click. */
gboolean mw_trace_walls (MwStroke *stroke);

/* MwKindTools describes these. */
void mw_maze_update_room (MwStroke *stroke);
void mw_maze_update_corridor (MwStroke *stroke);
void mw_maze_update_carve (MwStroke *stroke);
