/* Exports several generated maps into one folder. */

#pragma once

#include "mw-workspace.h"

#include <gtk/gtk.h>

/* Asks for a format and a folder, and writes each of @samples, MwSample of one kind, to a file
 * named after its algorithm and seed. If any of those files exist, it asks once what to do with
 * them. The options are those last used for the format. */
void mw_batch_export_async (GtkWindow *dialog, MwWorkspace *workspace, GSettings *settings,
                            GPtrArray *samples, GAsyncReadyCallback callback, gpointer data);
/* Returns TRUE, while @dialog is still open, once all questions are answered and the writing has
 * begun. The dialog's parent is told how that ends. */
gboolean mw_batch_export_finish (GAsyncResult *result);
