#pragma once

#include "mw-workspace.h"

#include <gtk/gtk.h>

/* Copy and paste. The clipboard holds plain text in the session's own format. Within the
 * application it holds the clip too, because a format may not hold all of that. */

void mw_clipboard_copy (MwSession *session, gboolean cuts);
/* Pastes into @session, or into a new tab if @session is NULL or has another kind of map. */
void mw_clipboard_paste (GtkWindow *window, MwWorkspace *workspace, MwSession *session);
