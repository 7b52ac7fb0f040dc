#pragma once

#include "mw-workspace.h"

#include <adwaita.h>

#define MW_TYPE_WORKSHEETS_DIALOG (mw_worksheets_dialog_get_type ())
G_DECLARE_FINAL_TYPE (MwWorksheetsDialog, mw_worksheets_dialog, MW, WORKSHEETS_DIALOG, AdwWindow)

/* A book of the open mazes, of files or of new ones. @present may be NULL. */
void mw_worksheets_dialog_run (GtkWindow *window, MwWorkspace *workspace, MwSession *present,
                               GSettings *settings);
