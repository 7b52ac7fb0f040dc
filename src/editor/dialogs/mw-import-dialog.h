#pragma once

#include "mw-workspace.h"

#include <adwaita.h>

/* Shows a text beside the map that is read from it, with the choices that decide how it is read. */
#define MW_TYPE_IMPORT_DIALOG (mw_import_dialog_get_type ())
G_DECLARE_FINAL_TYPE (MwImportDialog, mw_import_dialog, MW, IMPORT_DIALOG, AdwWindow)

/* @bytes are the contents of @file, or a pasted text if @file is NULL. If both are NULL, the dialog
 * asks the user for a file or a text. */
void mw_import_dialog_run (GtkWindow *window, MwWorkspace *workspace, GFile *file, GBytes *bytes);
