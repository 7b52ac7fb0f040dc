/* The closer closes tabs and quits, once the user has said what is to become of unsaved work. It
 * asks one question at a time, and a request that comes meanwhile waits for its turn. */

#pragma once

#include "mw-busy-bar.h"
#include "mw-workspace.h"

#define MW_TYPE_CLOSER (mw_closer_get_type ())
G_DECLARE_FINAL_TYPE (MwCloser, mw_closer, MW, CLOSER, GObject)

/* Handles "close-request" of @window and "close-requested" of @workspace. It borrows all three. */
MwCloser *mw_closer_new (GtkWindow *window, MwWorkspace *workspace, MwBusyBar *busy_bar);
