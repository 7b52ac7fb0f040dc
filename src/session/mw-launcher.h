/* The launcher starts the game in a level, and later takes that level out of the game's folder. */

#pragma once

#include "mw-job.h"

/* The folder is cleaned up once the command has ended and the level has been read, in either order,
 * or once the command has failed.
 *
 * Properties:
 *   running: the command has not ended yet, or the game's folder is being changed.
 * Signals:
 *   crashed (): the command ended with an error.
 *   cleanup-failed (const GError *): the game's folder could not be put back as it was.
 */
#define MW_TYPE_LAUNCHER (mw_launcher_get_type ())
G_DECLARE_FINAL_TYPE (MwLauncher, mw_launcher, MW, LAUNCHER, GObject)

/* @command is split into words, but no shell runs it. It starts in @game_folder, with the
 * environment that the user gave this program. Call mw_job_finish() for the result. A failure
 * leaves the folder as it was. */
void mw_launcher_start_async (MwLauncher *self, const char *game_folder, const char *command,
                              GBytes *level, GAsyncReadyCallback callback, gpointer data);
gboolean mw_launcher_is_running (MwLauncher *self);
