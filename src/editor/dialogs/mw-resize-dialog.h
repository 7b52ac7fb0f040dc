/* These flows change the size of a map. */

#pragma once

#include "mw-flow.h"
#include "mw-reshape.h"
#include "mw-session.h"

/* Asks for a size and an anchor, and previews the result. */
void mw_resize_async (GtkWindow *window, MwSession *session, GAsyncReadyCallback callback,
                      gpointer data);
/* Applies @reshape, but asks first if that would cut off the start or the end, and explains an
 * impossible size. @parent is any widget in the window. */
void mw_confirm_reshape_async (gpointer parent, MwSession *session, MwReshape reshape,
                               GAsyncReadyCallback callback, gpointer data);
