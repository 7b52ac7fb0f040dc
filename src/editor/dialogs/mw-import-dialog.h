#pragma once

#include "mw-workspace.h"

#include <adwaita.h>

/* A text beside the map that it gives, and the choices that decide how it is read. */
#define MW_TYPE_IMPORT_DIALOG (mw_import_dialog_get_type ())
G_DECLARE_FINAL_TYPE (MwImportDialog, mw_import_dialog, MW, IMPORT_DIALOG, AdwWindow)

/* @bytes are those of @file, or a pasted text if that is NULL. Without them, it asks for either. */
void mw_import_dialog_run (GtkWindow *window, MwWorkspace *workspace, GFile *file, GBytes *bytes);
