#pragma once

#include <gtk/gtk.h>

/* Returns the widget that follows @at in a depth-first walk from @root, or NULL after the last. */
static inline GtkWidget *
mw_widget_walk (GtkWidget *root, GtkWidget *at)
{
  GtkWidget *next = gtk_widget_get_first_child (at);

  for (; next == NULL && at != root; at = gtk_widget_get_parent (at))
    next = gtk_widget_get_next_sibling (at);

  return next;
}
