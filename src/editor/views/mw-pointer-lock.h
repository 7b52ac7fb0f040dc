#pragma once

#include "mw-geometry.h"

#include <gtk/gtk.h>

/* Keeps the pointer in the middle of a widget, so that it can move without end. GTK has no call for
 * it, so this works under X11 alone. */

gboolean mw_pointer_can_be_locked (GtkWidget *widget);
/* Puts it back in the middle, and returns how far from there it was, in the widget's pixels. */
MwVector mw_pointer_recenter (GtkWidget *widget);
