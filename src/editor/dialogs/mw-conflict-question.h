#pragma once

#include "mw-flow.h"
#include "mw-session.h"

/* Asks whether to reload a session whose file another program has changed. The question waits until
 * no other dialog is open. The result says whether the file is being reloaded. */
void mw_ask_about_conflict_async (GtkWindow *window, MwSession *session,
                                  GAsyncReadyCallback callback, gpointer data);
