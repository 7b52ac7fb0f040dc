/* Gives controls the names that a screen reader speaks. With GTK 4.8 it would speak a type, such as
 * "GtkMenuButton", unless the innermost widget, which has the focus, was given a name. */

#pragma once

#include <gtk/gtk.h>

/* From now on, each control that appears takes its name from its label, its tooltip or the control
 * that it is part of, such as a menu button or a row. */
void mw_accessible_names_init (void);

void mw_widget_set_accessible_name (gpointer widget, const char *name);
void mw_widget_set_tooltip (gpointer widget, const char *text);
/* Sets both the accessible name and the tooltip. */
void mw_widget_set_name_and_tooltip (gpointer widget, const char *name);
/* Returns whether a person operates @widget, so that it needs a name. */
gboolean mw_widget_is_control (GtkWidget *widget);
