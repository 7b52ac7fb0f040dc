#pragma once

#include "mw-session.h"

#include <gtk/gtk.h>

/* Asks whether a maze's solution is wanted, prepares the pages, and shows the print dialog. */
void mw_print (GtkWindow *window, MwSession *session, const MwOptions *options);

/* An edit that changes nothing, but fits the map to a page and, @with_solution, adds a second that
 * shows that. */
MwEdit *mw_print_edit_new (const MwMap *map, const MwOptions *options, gboolean with_solution);
/* Takes the pages of such an edit, once it has run. */
GtkPrintOperation *mw_print_operation_new (MwEdit *edit);
