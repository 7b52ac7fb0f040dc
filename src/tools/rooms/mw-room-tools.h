/* These functions offer the revisions to the pointer and to commands. */

#pragma once

#include "mw-overlay.h"
#include "mw-reviser.h"
#include "mw-stroke.h"

/* Revises the part at the start of @stroke for its current position. */
void mw_drag_part (MwStroke *stroke);
/* Highlights the part that @stroke drags, or that a press would. Returns FALSE if there is none. */
gboolean mw_show_part (const MwStroke *stroke, const MwOverlay *overlay);
/* Returns the name of the pointer's shape over that part, or NULL. */
const char *mw_get_pointer_for_part (const MwStroke *stroke);

/* Returns an edit that revises the room at @cell. A copy goes to the nearest free place. */
MwEdit *mw_edit_new_revise_room (const MwMap *level, MwFloors floors, MwPoint cell,
                                 MwRevisionType type);
/* Returns an edit that deletes the thing at @cell, or else the room there. */
MwEdit *mw_edit_new_delete_at (const MwMap *level, MwFloors floors, MwPoint cell);
