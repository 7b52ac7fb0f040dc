/* These flows print pages, or show them in the user's PDF viewer. They succeed once the pages have
 * been handed over. */

#pragma once

#include "mw-flow.h"
#include "mw-pages.h"
#include "mw-workspace.h"

/* Shows the print dialog, whose paper then replaces that of @pages. Takes @pages, which must not be
 * laid out yet. */
void mw_print_pages_async (GtkWindow *window, MwWorkspace *workspace, const char *title,
                           MwPages *pages, GAsyncReadyCallback callback, gpointer data);
/* Prints the map with the PDF format's @options. If it is a maze that may have a solution, this
 * first asks whether to print that on a second page. */
void mw_print_map_async (GtkWindow *window, MwWorkspace *workspace, MwSession *session,
                         const MwOptions *options, GAsyncReadyCallback callback, gpointer data);
