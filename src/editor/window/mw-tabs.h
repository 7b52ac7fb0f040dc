/* Keeps an MwTab in a tab view for each session of a workspace. The view never closes a tab by
 * itself: it asks the workspace, and follows what that does. */

#pragma once

#include "mw-tab.h"
#include "mw-workspace.h"

#define MW_TYPE_TABS (mw_tabs_get_type ())
G_DECLARE_FINAL_TYPE (MwTabs, mw_tabs, MW, TABS, GObject)

/* Manages @bar and its view. It borrows all three. */
MwTabs *mw_tabs_new (AdwTabBar *bar, MwWorkspace *workspace, GSettings *settings);
/* Returns NULL if there is no tab. */
MwTab *mw_tabs_get_current (MwTabs *self);
