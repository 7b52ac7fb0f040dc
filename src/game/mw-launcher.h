#pragma once

#include <gio/gio.h>

/* Starts the game in a level, and takes the level out of its folder again: once the command has
 * ended and the level has been read, in either order, or once the command has failed.
 *
 * Properties:
 *   running: whether the command has yet to end.
 * Signals:
 *   crashed (): the command ended with an error.
 *   untidy (const GError *): the game's folder could not be put back as it was.
 */
#define MW_TYPE_LAUNCHER (mw_launcher_get_type ())
G_DECLARE_FINAL_TYPE (MwLauncher, mw_launcher, MW, LAUNCHER, GObject)

/* @command is split into words, but no shell runs it. It starts in @game_folder, with the
 * environment that the user gave this program. A failure leaves the folder as it was. */
gboolean mw_launcher_start (MwLauncher *self, const char *game_folder, const char *command,
                            GBytes *level, GError **error);
gboolean mw_launcher_is_running (MwLauncher *self);
