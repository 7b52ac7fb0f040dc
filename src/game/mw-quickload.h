#pragma once

#include <gio/gio.h>

/* Puts a level where the game loads it at once, maps/_quickload.dqm. A record in the user's state
 * folder says what was done there, so that it can be undone after a crash too. Both functions
 * block. */

/* Sets aside any such file of the user's, writes @level, and returns its file. A failure leaves the
 * folder as it was. */
GFile *mw_quickload_put (const char *game_folder, GBytes *level, GError **error);
/* Undoes the last mw_quickload_put(), unless that has been done already. */
gboolean mw_quickload_restore (GError **error);
