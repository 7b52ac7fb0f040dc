#pragma once

#include <gtk/gtk.h>

/* Completes the widgets under @root from the table of commands: a menu button whose widget
 * name is that of a menu gets it, and the tooltip of a command's button gets the key. */
void mw_menus_complete (gpointer root, GSettings *settings);

GMenuModel *mw_menus_get (const char *name);
