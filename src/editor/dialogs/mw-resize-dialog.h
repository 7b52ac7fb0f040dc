#pragma once

#include "mw-reshape.h"
#include "mw-session.h"

#include <gtk/gtk.h>

/* Asks for a size and an anchor, with a preview. */
void mw_resize_dialog_run (GtkWindow *window, MwSession *session);
/* Asks first if a start or an end would be cut off, and explains an impossible size. @parent
 * is any widget in the window. */
void mw_reshape_with_consent (gpointer parent, MwSession *session, MwReshape reshape);
