#pragma once

#include <gtk/gtk.h>

/* Lists every command that has a key. */
void mw_shortcuts_window_show (GtkWindow *parent);
