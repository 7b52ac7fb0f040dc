#pragma once

#include "mw-flow.h"
#include "mw-session.h"

/* Asks for two inks, and replaces one by the other in the selection, or else in the whole map. */
void mw_replace_ink_async (GtkWindow *window, MwSession *session, GAsyncReadyCallback callback,
                           gpointer data);
