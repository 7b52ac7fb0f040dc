#pragma once

#include "mw-workspace.h"

#include <adwaita.h>

#define MW_TYPE_EXPORT_DIALOG (mw_export_dialog_get_type ())
G_DECLARE_FINAL_TYPE (MwExportDialog, mw_export_dialog, MW, EXPORT_DIALOG, AdwWindow)

/* Previews the session's map in each format that can hold it. The choices are kept in @settings. */
void mw_export_dialog_run (GtkWindow *window, MwWorkspace *workspace, MwSession *session,
                           GSettings *settings);
