#pragma once

#include "mw-document.h"
#include "mw-map-motion.h"

/* The cursor is the cell at which keys act, so that a whole map can be made without a pointer. It
 * is always on the map, and follows the content when the map is resized.
 *
 * The property "cell" points to an MwPoint. "shown" is TRUE from the first use of a key until the
 * next use of the pointer. */
#define MW_TYPE_CURSOR (mw_cursor_get_type ())
G_DECLARE_FINAL_TYPE (MwCursor, mw_cursor, MW, CURSOR, GObject)

MwCursor *mw_cursor_new (MwDocument *document);
MwPoint mw_cursor_get_cell (MwCursor *self);
gboolean mw_cursor_is_shown (MwCursor *self);
void mw_cursor_hide (MwCursor *self);

/* These two do not change whether the cursor is shown. */
void mw_cursor_restore (MwCursor *self, MwPoint cell);
void mw_cursor_follow (MwCursor *self, const MwMapMotion *motion);

/* All of the following show the cursor. */
void mw_cursor_move_to (MwCursor *self, MwPoint cell);
void mw_cursor_step (MwCursor *self, MwSide side);
/* These move as in a text editor. A line starts in the column that the cursor was last moved to. */
void mw_cursor_advance (MwCursor *self);
void mw_cursor_go_back (MwCursor *self);
void mw_cursor_next_line (MwCursor *self);
