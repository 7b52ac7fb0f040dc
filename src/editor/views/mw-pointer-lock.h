/* Keeps the pointer in the middle of a widget, so that the mouse can move without end. GTK has no
 * call for that, so it works only under X11. */

#pragma once

#include "mw-geometry.h"

#include <gtk/gtk.h>

gboolean mw_pointer_can_be_locked (GtkWidget *widget);
/* Moves the pointer back to the middle, and returns how far off it was, in the widget's pixels. */
MwVector mw_pointer_recenter (GtkWidget *widget);
