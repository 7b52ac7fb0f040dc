#pragma once

#include "mw-workspace.h"

#include <gtk/gtk.h>

/* Shows a text beside the map that is read from it, with the choices that decide how it is read, or
 * a picture with the walls that are traced in it. @bytes are the contents of @file, or were pasted
 * if @file is NULL. If both are NULL, the dialog asks the user for something to import. */
void mw_import_dialog_show (GtkWindow *window, MwWorkspace *workspace, GFile *file, GBytes *bytes);
