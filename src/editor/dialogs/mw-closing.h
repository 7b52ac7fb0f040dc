/* The one question about unsaved work that comes before tabs are closed or the program quits. */

#pragma once

#include "mw-workspace.h"

#include <gtk/gtk.h>

/* Whether closing @session now would need a wait or a question. Finishes any stroke. */
gboolean mw_session_has_unsaved_work (MwSession *session);

/* Prepares to close @session, or for NULL all sessions of @workspace. It waits until none of them
 * is busy, asks once about those with unsaved changes, and saves the ones that the user picks. It
 * closes and discards nothing. Cancel @cancellable when @window goes. */
void mw_confirm_closing_async (GtkWindow *window, MwWorkspace *workspace, MwSession *session,
                               GCancellable *cancellable, GAsyncReadyCallback callback,
                               gpointer data);
/* Returns whether all of them may be closed now. @error is set only if the cancellable was
 * cancelled; the user has already been told of any other failure. */
gboolean mw_confirm_closing_finish (GAsyncResult *result, GError **error);
