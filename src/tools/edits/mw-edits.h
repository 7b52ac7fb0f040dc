#pragma once

#include "mw-diff.h"
#include "mw-problems.h"
#include "mw-reshape.h"
#include "mw-suggestions.h"
#include "mw-toolbox.h"

/* These are the edits behind the commands. One that takes a toolbox acts on its selection, or on
 * the whole map if there is none, and copies the toolbox's settings when it is created. */

/* If one floor is active, only that floor is erased. */
MwEdit *mw_edit_new_delete (MwToolbox *toolbox);
/* The copy becomes the stamp of the outcome. With @cuts, the cells are removed as a move would
 * remove them. If a paste has not been placed yet, the paste is copied instead. */
MwEdit *mw_edit_new_copy (MwToolbox *toolbox, gboolean cuts);
/* While the Stamp tool is in use, this flips or rotates the stamp instead. */
MwEdit *mw_edit_new_transform (MwToolbox *toolbox, MwTransform transform);
/* Flips or rotates the whole map, whatever is selected or locked. */
MwEdit *mw_edit_new_transform_map (MwToolbox *toolbox, MwTransform transform);
MwEdit *mw_edit_new_replace (MwToolbox *toolbox, const MwInk *from, const MwInk *to);
/* Returns each MwInk that such a replacement would find in @scope. It fails only when cancelled. */
GPtrArray *mw_list_inks_in (const MwMap *map, const MwRegion *scope, MwProgress *progress,
                            GError **error);

/* These select all cells that are like @cell, and all that are not selected. */
MwEdit *mw_edit_new_select_like (MwToolbox *toolbox, MwPoint cell);
MwEdit *mw_edit_new_invert (MwToolbox *toolbox);

MwEdit *mw_edit_new_reshape (const MwMap *map, const MwReshape *reshape);
MwEdit *mw_edit_new_crop_to_content (const MwMap *map);
/* Takes @layout, which becomes the map. A level keeps all attributes but its start direction. */
MwEdit *mw_edit_new_layout (MwMap *layout);
MwEdit *mw_edit_new_repair (MwRepair repair);
MwEdit *mw_edit_new_suggestion (const MwSuggestion *suggestion);
/* @problem must have a fix, and is not kept. */
MwEdit *mw_edit_new_fix (const MwMap *map, const MwProblem *problem);
/* Sets the note on @cell of a level. An empty @text removes it. */
MwEdit *mw_edit_new_note (MwPoint cell, const char *text);
/* Reverts one part of @diff, which must have been made for the map as it is. */
MwEdit *mw_edit_new_revert (MwToolbox *toolbox, MwDiff *diff, guint part);
