#pragma once

#include "mw-workspace.h"

#include <gtk/gtk.h>

/* Asks for a size, and adds a new map to @workspace. */
void mw_new_dialog_run (GtkWindow *window, MwWorkspace *workspace, MwKind kind);
