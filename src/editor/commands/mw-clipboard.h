#pragma once

#include "mw-commands.h"

/* Copy and paste. The clipboard holds plain text in the session's own format. Within the
 * application it holds the clip too, because a format may not hold all of that. */

void mw_clipboard_copy (MwSession *session, gboolean cuts);
/* Pastes into the context's session, or into a new tab if that is NULL or of another kind. */
void mw_clipboard_paste (const MwCommandContext *context);
/* Opens image data in a new tab, as if it had been pasted there. */
void mw_open_dropped_picture (const MwCommandContext *context, GBytes *bytes);
