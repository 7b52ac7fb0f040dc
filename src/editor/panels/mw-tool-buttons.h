#pragma once

#include "mw-map.h"

#include <gtk/gtk.h>

/* The tools for @kind, as buttons of the action win.tool. */
GtkWidget *mw_tool_buttons_new (MwKind kind);
