#pragma once

#include <gio/gio.h>

/* The game goes straight into maps/_quickload.dqm if that exists. A record in the user's state
 * folder says what was done there, so that it can be undone after a crash too. */

/* Puts @level there, sets a file of the user's aside, and returns the file. A failure leaves the
 * folder as it was. */
GFile *mw_quickload_put (const char *game_folder, GBytes *level, GError **error);
/* Undoes that, if that is still to do. */
gboolean mw_quickload_restore (GError **error);
