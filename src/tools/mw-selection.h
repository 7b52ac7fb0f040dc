#pragma once

#include "mw-reshape.h"
#include "mw-workbench.h"

/* What a workbench does with its selection and its stamp. Each edit is one step. */

/* Empty when nothing is selected. */
MwRect mw_workbench_get_selection (MwWorkbench *self);
void mw_workbench_select (MwWorkbench *self, MwRect area);
/* The selection, or else the whole map. */
MwRect mw_workbench_get_scope (MwWorkbench *self);

/* Of the scope. It also becomes the stamp. */
MwMap *mw_workbench_copy (MwWorkbench *self);
/* With one floor active, erases only that floor. */
void mw_workbench_delete (MwWorkbench *self);
/* Clears the selection on both floors. */
void mw_workbench_cut_out (MwWorkbench *self);
/* Takes @clip, which floats under the pointer until it is placed. */
void mw_workbench_paste (MwWorkbench *self, MwMap *clip);

/* The stamp while it is in use, else the scope. */
void mw_workbench_turn (MwWorkbench *self, MwTurn turn);
void mw_workbench_replace (MwWorkbench *self, const MwInk *from, const MwInk *to);
void mw_workbench_reshape (MwWorkbench *self, const MwReshape *reshape);
