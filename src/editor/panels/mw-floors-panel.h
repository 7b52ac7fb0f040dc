#pragma once

#include <gtk/gtk.h>

/* The two floors as layers. Its buttons are window actions, so it holds no state. */
GtkWidget *mw_floors_panel_new (void);
