#pragma once

#include "mw-problems.h"
#include "mw-reshape.h"
#include "mw-toolbox.h"

/* The edits behind the commands. Those that take a toolbox act on its selection, or else on the
 * whole map, with what is chosen there at the time of the call. */

/* With one floor active, erases only that floor. */
MwEdit *mw_edit_new_delete (MwToolbox *toolbox);
/* The copy is the stamp of its outcome. With @cuts, it then leaves the map as if it were moved.
 * While a paste is not put down yet, that is what is copied. */
MwEdit *mw_edit_new_copy (MwToolbox *toolbox, gboolean cuts);
/* Turns the stamp instead while that is in use. */
MwEdit *mw_edit_new_turn (MwToolbox *toolbox, MwTurn turn);
MwEdit *mw_edit_new_replace (MwToolbox *toolbox, const MwInk *from, const MwInk *to);

/* These only select: all that is like @cell, or all that is not selected. */
MwEdit *mw_edit_new_select_like (MwToolbox *toolbox, MwPoint cell);
MwEdit *mw_edit_new_invert (MwToolbox *toolbox);

MwEdit *mw_edit_new_reshape (const MwMap *map, const MwReshape *reshape);
MwEdit *mw_edit_new_crop_to_content (const MwMap *map);
/* Takes @layout, which becomes the map. A level keeps its attributes. */
MwEdit *mw_edit_new_layout (MwMap *layout);
MwEdit *mw_edit_new_repair (MwRepair repair);
/* @problem must have a fix, and is not kept. */
MwEdit *mw_edit_new_fix (const MwMap *map, const MwProblem *problem);
