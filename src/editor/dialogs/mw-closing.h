/* Asks once about all unsaved work before tabs are closed or the program quits. */

#pragma once

#include "mw-workspace.h"

#include <gtk/gtk.h>

/* Finishes any stroke, and returns whether closing @session would need a wait or a question. */
gboolean mw_session_has_unsaved_work (MwSession *session);

/* Prepares to close @session, or for NULL all sessions of @workspace. It waits until none of them
 * is busy, asks once about those with unsaved changes, and saves the ones that the user picks. It
 * closes and discards nothing. */
void mw_confirm_closing_async (GtkWindow *window, MwWorkspace *workspace, MwSession *session,
                               GAsyncReadyCallback callback, gpointer data);
/* Returns whether all of them may be closed now. @error is set only if the window was
 * destroyed; the user has already been told of any other failure. */
gboolean mw_confirm_closing_finish (GAsyncResult *result, GError **error);
