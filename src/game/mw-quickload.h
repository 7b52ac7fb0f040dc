#pragma once

#include <gio/gio.h>

/* The game goes straight into maps/_quickload.dqm if that exists. A record in the user's state
 * folder says what was done there, so that it can be undone after a crash too. */

/* Puts @level there, sets a file of the user's aside, and starts @command in @game_folder. The
 * command is split into words, but no shell runs it. A failure leaves the folder as it was. */
GSubprocess *mw_quickload_launch (const char *game_folder, const char *command, GBytes *level,
                                  GError **error);
/* Undoes the last launch, if that is still to do. */
gboolean mw_quickload_restore (GError **error);
