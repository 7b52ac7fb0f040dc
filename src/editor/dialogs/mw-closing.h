#pragma once

#include "mw-workspace.h"

#include <gtk/gtk.h>

/* Whether closing @session now would need a wait or a question. Finishes any stroke. */
gboolean mw_close_needs_care (MwSession *session);
/* Closes @session: at once if it can, else once it is no longer busy and the user has said what to
 * do with its changes. If @quitting is not NULL and still holds TRUE then, @window is asked to
 * close too; it is set to FALSE if the user cancels. */
void mw_close (GtkWindow *window, MwWorkspace *workspace, MwSession *session, gboolean *quitting);
