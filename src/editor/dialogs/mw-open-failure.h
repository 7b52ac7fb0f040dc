#pragma once

#include "mw-flow.h"
#include "mw-workspace.h"

/* Tells the user why a map could not be read, and offers the import dialog where that may help. If
 * the text can be read in several ways, the import dialog opens at once. The result says whether
 * it was opened.
 *
 * The failure's file is NULL for pasted or piped text. If @heading is NULL, the dialog's heading
 * names the file or the pipe. */
void mw_explain_open_failure_async (GtkWindow *window, MwWorkspace *workspace, const char *heading,
                                    const MwOpenFailure *failure, GAsyncReadyCallback callback,
                                    gpointer data);
