/* The main window shows a workspace, with a tab for each session. It owns the actions, and keeps
 * their context pointed at the current tab. Only the application includes this header. */

#pragma once

#include "mw-page.h"
#include "mw-workspace.h"

#define MW_TYPE_WINDOW (mw_window_get_type ())
G_DECLARE_FINAL_TYPE (MwWindow, mw_window, MW, WINDOW, AdwApplicationWindow)

/* Reports each MwInterruptedChange to the user. */
void mw_window_report_rollbacks (MwWindow *self, const GPtrArray *interrupted);
MwWorkspace *mw_window_get_workspace (MwWindow *self);
/* Returns NULL on the welcome page, and while the pages of a book are shown. */
MwPage *mw_window_get_page (MwWindow *self);
/* Returns the session of the current tab, or NULL. */
MwSession *mw_window_get_tab_session (MwWindow *self);
/* A new window first waits a moment for its file, so it is laid out and drawn only once. */
void mw_window_present (MwWindow *self);

/* Opens the tabs and the sidebar of the last run. */
void mw_window_restore (MwWindow *self);
/* Saves them for the next run. The window also does this after changes, and when it is disposed. */
void mw_window_remember (MwWindow *self);
