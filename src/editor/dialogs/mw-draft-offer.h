/* The questions about the drafts that an earlier run has left behind. */

#pragma once

#include "mw-workspace.h"

#include <gtk/gtk.h>

/* Looks for drafts in the background, names the damaged ones, and offers to restore the others into
 * @workspace. @callback may be NULL. */
void mw_offer_drafts_async (GtkWindow *window, MwWorkspace *workspace, GAsyncReadyCallback callback,
                            gpointer data);
/* Returns whether drafts were restored. */
gboolean mw_offer_drafts_finish (GAsyncResult *result, GError **error);
