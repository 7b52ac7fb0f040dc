/* The manual is the pages of docs/ as HTML files, which the desktop's web browser shows. A page is
 * named by its file in docs/ without the extension, and "index" is the README. */

#pragma once

#include <gtk/gtk.h>

/* A failure is reported as a notification. */
void mw_help_show (GtkWindow *parent, const char *page);
/* Makes F1 open @page while @dialog has the focus. A later call changes the page. */
void mw_help_attach (gpointer dialog, const char *page);
