#pragma once

#include "mw-flow.h"
#include "mw-workspace.h"

/* Looks in the background for drafts that an earlier run has left behind. It names the damaged ones
 * and offers to restore the others into @workspace. The result says whether any were restored. */
void mw_offer_drafts_async (GtkWindow *window, MwWorkspace *workspace, GAsyncReadyCallback callback,
                            gpointer data);
