#pragma once

#include "mw-window.h"

#define MW_TYPE_EXPORT_DIALOG (mw_export_dialog_get_type ())
G_DECLARE_FINAL_TYPE (MwExportDialog, mw_export_dialog, MW, EXPORT_DIALOG, AdwWindow)

/* Previews the page's map in the formats that are only written. @settings keep the choices. */
void mw_export_dialog_run (MwWindow *window, MwPage *page, GSettings *settings);
