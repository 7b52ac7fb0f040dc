#pragma once

#include <gtk/gtk.h>

/* What a screen reader calls a control. GTK 4.8 says its type, such as "GtkMenuButton", unless the
 * very widget that has the focus was given a name. */

/* From now on, each control that appears takes its name from its tooltip or from what it is part
 * of, such as a menu button or a row. */
void mw_accessible_names_start (void);

void mw_widget_set_accessible_name (gpointer widget, const char *name);
void mw_widget_set_tooltip (gpointer widget, const char *text);
/* Sets both. */
void mw_widget_set_name (gpointer widget, const char *name);
/* Whether a person operates @widget, so that it needs a name. */
gboolean mw_widget_is_control (GtkWidget *widget);
