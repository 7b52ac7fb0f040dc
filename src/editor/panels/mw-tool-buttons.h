#pragma once

#include "mw-toolbox.h"

#include <gtk/gtk.h>

/* Returns a box with one button for each group of tools, which shows the tool last used. */
GtkWidget *mw_tool_buttons_new (MwToolbox *toolbox);
/* Returns a box with the tools of the current tool's group. It is hidden if there is only one. */
GtkWidget *mw_tool_buttons_new_for_group (MwToolbox *toolbox);
