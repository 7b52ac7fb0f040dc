#pragma once

#include "mw-flow.h"
#include "mw-workspace.h"

/* Asks for a size, and adds a new map to @workspace. */
void mw_new_map_async (GtkWindow *window, MwWorkspace *workspace, MwKind kind,
                       GAsyncReadyCallback callback, gpointer data);
