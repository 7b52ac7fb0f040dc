/* These flows lead the user through a save. They ask for a file, and about whatever would be lost
 * or overwritten. */

#pragma once

#include "mw-flow.h"
#include "mw-session.h"

/* Asks for a file only if the session has no file yet. */
void mw_save_async (GtkWindow *window, MwSession *session, GAsyncReadyCallback callback,
                    gpointer data);
void mw_save_as_async (GtkWindow *window, MwSession *session, GAsyncReadyCallback callback,
                       gpointer data);
