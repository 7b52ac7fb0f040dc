#pragma once

#include "mw-cursor.h"
#include "mw-selection.h"
#include "mw-tool.h"

/* The tool, ink and floors chosen for a document. It turns presses, drags and keys, in map
 * coordinates, into steps of its history.
 *
 * Properties:
 *   tool, ink, floors, mirror, stamp: what is chosen.
 *   Each of mw_tool_options, by its name; these can be set.
 *   stroke: the one in progress, or NULL.
 * Signals:
 *   edit-ready (MwEdit *): a stroke was too long to draw at once. The one handler takes the edit.
 *   note-requested (): the user wants to write the note at the cursor.
 */
#define MW_TYPE_TOOLBOX (mw_toolbox_get_type ())
G_DECLARE_FINAL_TYPE (MwToolbox, mw_toolbox, MW, TOOLBOX, GObject)

MwToolbox *mw_toolbox_new (MwDocument *document);
const MwMap *mw_toolbox_get_map (MwToolbox *self);
const MwKindTools *mw_toolbox_get_kind_tools (MwToolbox *self);
MwSelection *mw_toolbox_get_selection (MwToolbox *self);
MwCursor *mw_toolbox_get_cursor (MwToolbox *self);

const MwTool *mw_toolbox_get_tool (MwToolbox *self);
/* A tool that does not suit the map's kind is ignored. */
void mw_toolbox_set_tool (MwToolbox *self, const MwTool *tool);
const MwInk *mw_toolbox_get_ink (MwToolbox *self);
/* If the current tool ignores inks, this also switches to the last one that uses them. */
void mw_toolbox_set_ink (MwToolbox *self, const MwInk *ink);
/* Switches to the previous ink. */
void mw_toolbox_swap_inks (MwToolbox *self);
/* Switches to the ink that is @change places further on in the palette. */
void mw_toolbox_step_ink (MwToolbox *self, int change);
MwFloors mw_toolbox_get_floors (MwToolbox *self);
void mw_toolbox_set_floors (MwToolbox *self, MwFloors floors);
MwMirror mw_toolbox_get_mirror (MwToolbox *self);
/* An axis that is switched on starts at the middle of the selection, or else of the map. */
void mw_toolbox_set_mirror (MwToolbox *self, MwMirror mirror);
/* The position of the axes is doubled, so that they can run through cells or between them. */
MwPoint mw_toolbox_get_axis (MwToolbox *self);
void mw_toolbox_set_axis (MwToolbox *self, MwPoint axis);
/* Makes the tool's size, if it has one, larger or smaller. */
void mw_toolbox_change_size (MwToolbox *self, int change);
/* Sets whether the Scatter tool also uses the ink at @position of the palette. */
void mw_toolbox_set_mixed (MwToolbox *self, int position, gboolean mixed);
/* Returns what was last copied or pasted, or NULL. */
MwClip *mw_toolbox_get_stamp (MwToolbox *self);
/* Lets @clip follow the pointer until it is placed. */
void mw_toolbox_paste (MwToolbox *self, MwClip *clip);
/* This is like mw_toolbox_paste(), but @clip can be placed repeatedly. */
void mw_toolbox_use_stamp (MwToolbox *self, MwClip *clip);
/* If @old is the current stamp, @clip replaces it and is flipped and rotated in the same way. */
void mw_toolbox_replace_stamp (MwToolbox *self, MwClip *old, MwClip *clip);
gboolean mw_toolbox_is_pasting (MwToolbox *self);

/* A blocked toolbox, as during a long edit, answers presses and keys with a notification. */
void mw_toolbox_set_blocked (MwToolbox *self, gboolean blocked);
/* Finishes any stroke. If the toolbox is blocked then, it notifies the user and returns FALSE. */
gboolean mw_toolbox_finish_stroke (MwToolbox *self);
/* Returns a stroke at @position with the current settings, but without a transaction. */
MwStroke *mw_toolbox_new_stroke (MwToolbox *self, MwVector position);
/* Commits the open transaction as a step called @name, and applies @outcome. Returns whether the
 * map has changed; if it has not, there is no step. */
gboolean mw_toolbox_commit_step (MwToolbox *self, const char *name, const MwOutcome *outcome);

/* These functions take input from the pointer. */

void mw_toolbox_press (MwToolbox *self, MwVector position, MwPressFlags flags);
/* Only Shift counts in @flags; the press has decided the rest. */
void mw_toolbox_drag (MwToolbox *self, MwVector position, MwPressFlags flags);
/* Does nothing between strokes. */
void mw_toolbox_release (MwToolbox *self);
/* Reverts the current stroke, and returns whether there was one. */
gboolean mw_toolbox_cancel (MwToolbox *self);
const MwStroke *mw_toolbox_get_stroke (MwToolbox *self);
/* Returns whether a press at @position would drag a maze's start or end. */
gboolean mw_toolbox_can_grab (MwToolbox *self, MwVector position);
/* Returns the name of the pointer's shape at @position, or NULL for the default. */
const char *mw_toolbox_get_pointer (MwToolbox *self, MwVector position);

/* Returns why the current stroke or a press at @position is refused, or NULL if it is not. */
const char *mw_toolbox_explain_refusal (MwToolbox *self, MwVector position);

/* These functions take input from the keyboard. */

/* The next character that is typed chooses the ink that it stands for. */
void mw_toolbox_ask_for_ink (MwToolbox *self);
/* Returns whether characters should go to mw_toolbox_type(). */
gboolean mw_toolbox_takes_typing (MwToolbox *self);

/* Uses the tool at the cursor. A tool that needs two points takes two calls, and its stroke follows
 * the cursor between them. */
void mw_toolbox_use_at_cursor (MwToolbox *self, MwPressFlags flags);
/* In a maze this toggles the wall on @side. In a level it paints and moves to the next tile. */
void mw_toolbox_push_cursor (MwToolbox *self, MwSide side);
/* Writes the tile of @character and moves on; '\n' and '\b' act as in a text editor. */
void mw_toolbox_type (MwToolbox *self, gunichar character);
/* Ends the first of these that is active: a stroke, typing or stamping, the selection. */
void mw_toolbox_escape (MwToolbox *self);
gboolean mw_toolbox_shows_cursor (MwToolbox *self);

/* These functions draw over the map. */

/* Returns the selection as it would be if the current stroke ended now. */
const MwRegion *mw_toolbox_get_shown_selection (MwToolbox *self);
/* Draws that selection and the mirror axes. */
void mw_toolbox_draw_selection_and_axes (MwToolbox *self, const MwOverlay *overlay);
/* Draws the tool's preview and the cursor. @pointer may be NULL. */
void mw_toolbox_draw_tool (MwToolbox *self, const MwOverlay *overlay, const MwVector *pointer);
