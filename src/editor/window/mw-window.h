#pragma once

#include "mw-page.h"
#include "mw-workspace.h"

/* Shows a workspace, a tab for each session. Nothing but the application includes this. */
#define MW_TYPE_WINDOW (mw_window_get_type ())
G_DECLARE_FINAL_TYPE (MwWindow, mw_window, MW, WINDOW, AdwApplicationWindow)

/* Tells the user of each MwInterruptedChange. */
void mw_window_report_rollbacks (MwWindow *self, const GPtrArray *interrupted);
MwWorkspace *mw_window_get_workspace (MwWindow *self);
/* NULL on the welcome page. */
MwPage *mw_window_get_page (MwWindow *self);
/* A new window first waits a moment for its file, to be laid out and drawn only once. */
void mw_window_present (MwWindow *self);

/* Opens the tabs and the sidebar of the last run. */
void mw_window_restore (MwWindow *self);
/* For the next one. It does so by itself after changes, and when it goes. */
void mw_window_remember (MwWindow *self);
