#pragma once

#include <gtk/gtk.h>

/* Completes the widgets under @root from the table of commands. A menu button gets the menu that
 * has its widget name, and the tooltip of a command's button gets its key and any hint. */
void mw_menus_complete (gpointer root, GSettings *settings);

GMenuModel *mw_menus_get (const char *name);
