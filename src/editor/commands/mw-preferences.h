#pragma once

#include <gtk/gtk.h>

void mw_preferences_show (GtkWindow *parent, GSettings *settings, gboolean shows_keys);
