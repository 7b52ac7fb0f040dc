#pragma once

#include "mw-pages.h"
#include "mw-workspace.h"

#include <gtk/gtk.h>

/* Shows the print dialog, whose paper then replaces that of @pages. Takes @pages, which are not
 * laid out yet. */
void mw_print_pages (GtkWindow *window, MwWorkspace *workspace, const char *title, MwPages *pages);
/* First asks whether a maze's solution is wanted, which goes on a second page. @options are PDF's.
 */
void mw_print_map (GtkWindow *window, MwWorkspace *workspace, MwSession *session,
                   const MwOptions *options);
