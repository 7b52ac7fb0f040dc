/* Exports several generated maps into one folder. */

#pragma once

#include "mw-flow.h"
#include "mw-workspace.h"

/* Asks for a format and a folder, and writes each MwSample in @samples, which are all of one kind,
 * to a file that is named after its algorithm and seed. If any of those files exist, it asks once
 * what to do with them. The options are those last used for the format.
 *
 * The flow succeeds as soon as the writing has begun, so that @dialog can close. An error after
 * that is shown over the dialog's parent. */
void mw_batch_export_async (GtkWindow *dialog, MwWorkspace *workspace, GSettings *settings,
                            GPtrArray *samples, GAsyncReadyCallback callback, gpointer data);
