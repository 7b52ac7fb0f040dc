#pragma once

#include "mw-workspace.h"

#include <gtk/gtk.h>

/* The clipboard holds plain text in the session's own format. Within the application the clip
 * itself travels too, because a format may not hold all of it. */

void mw_clipboard_copy (MwSession *session, gboolean cuts);
/* Into @session if that is of the same kind, else into a new one. It may be NULL. */
void mw_clipboard_paste (GtkWindow *window, MwWorkspace *workspace, MwSession *session);
