#pragma once

#include "mw-workspace.h"

#include <gtk/gtk.h>

/* Previews the session's map in each format that can hold it. The choices are kept in @settings. */
void mw_export_dialog_show (GtkWindow *window, MwWorkspace *workspace, MwSession *session,
                            GSettings *settings);
