#pragma once

#include "mw-workbench.h"

/* The cell cursor, with which a whole map can be made without a pointer. */

MwPoint mw_workbench_get_cursor (MwWorkbench *self);
/* From the first use of a key until the next use of the pointer, and while typing. */
gboolean mw_workbench_shows_cursor (MwWorkbench *self);
/* Kept on the map. A stroke that was begun with the keyboard follows. */
void mw_workbench_set_cursor (MwWorkbench *self, MwPoint cell);
void mw_workbench_move_cursor (MwWorkbench *self, MwSide side);
void mw_workbench_hide_cursor (MwWorkbench *self);

/* Uses the tool at the cursor. A tool that needs two points takes two calls. */
void mw_workbench_apply_at_cursor (MwWorkbench *self, MwPressFlags flags);
/* In a maze, toggles that wall; in a level, paints on the way to the next tile. */
void mw_workbench_push_cursor (MwWorkbench *self, MwSide side);

/* Writes the tile of @character and moves on; '\n' and '\b' act as in a text editor. */
void mw_workbench_type (MwWorkbench *self, gunichar character);
