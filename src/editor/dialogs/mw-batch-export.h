#pragma once

#include "mw-workspace.h"

#include <gtk/gtk.h>

/* Asks for a format and a folder, and writes each of @samples, MwSample of one kind, to a file
 * named after its algorithm and seed. No file is replaced. The options are those last used for the
 * format. */
void mw_batch_export (GtkWindow *window, MwWorkspace *workspace, GSettings *settings,
                      GPtrArray *samples);
