#pragma once

#include "mw-toolbox.h"

#include <gtk/gtk.h>

/* One button for each group of tools, which shows the one that was last used. */
GtkWidget *mw_tool_buttons_new (MwToolbox *toolbox);
/* The tools of the group that is in use; hidden for a tool that stands alone. */
GtkWidget *mw_tool_buttons_new_for_group (MwToolbox *toolbox);
