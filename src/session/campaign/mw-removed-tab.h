#pragma once

#include "mw-workspace.h"

/* When a campaign change removes a level's file, this keeps the level's tab and history, so that
 * Undo can bring them back. */
typedef struct _MwRemovedTab MwRemovedTab;

/* Takes the tab of @session out of @workspace. A tab with unsaved work stays there as an untitled
 * copy instead, so that the work is never out of sight. @file is the name that the level had in its
 * campaign. */
MwRemovedTab *mw_removed_tab_new (MwWorkspace *workspace, MwSession *session, GFile *file);
/* Closes the session if it is still out of the workspace. */
void mw_removed_tab_free (MwRemovedTab *tab);

/* If the level's file is among @new_files, this gives it back to the session and shows the tab. It
 * does nothing if the user has closed the untitled copy, or has saved it under another name. */
void mw_removed_tab_bring_back (MwRemovedTab *tab, MwWorkspace *workspace, GPtrArray *new_files);
