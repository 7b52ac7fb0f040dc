#pragma once

#include "mw-workspace.h"

#include <gtk/gtk.h>

/* Lays out a book of open mazes, mazes from files or new ones, to print or to save as a PDF.
 * @current is the session of the current tab, or NULL. */
void mw_worksheets_dialog_show (GtkWindow *window, MwWorkspace *workspace, MwSession *current,
                                GSettings *settings);
