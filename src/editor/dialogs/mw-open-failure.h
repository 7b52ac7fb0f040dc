#pragma once

#include "mw-flow.h"
#include "mw-workspace.h"

/* Tells the user why a map could not be read. If the format is only in doubt, it opens the import
 * dialog instead, and it offers that dialog for errors with which it may help. The result says
 * whether the import dialog was opened.
 *
 * The failure's file is NULL for pasted or piped text. The default @heading names the file or the
 * pipe. */
void mw_explain_open_failure_async (GtkWindow *window, MwWorkspace *workspace, const char *heading,
                                    const MwOpenFailure *failure, GAsyncReadyCallback callback,
                                    gpointer data);
