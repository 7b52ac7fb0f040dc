/* Plays a recorded run, with a button to pause it and a slider to go back and forth.
 *
 * Signals:
 *   changed (): the replay has moved to another frame.
 */

#pragma once

#include "mw-run.h"

#include <gtk/gtk.h>

#define MW_TYPE_REPLAY_BAR (mw_replay_bar_get_type ())
G_DECLARE_FINAL_TYPE (MwReplayBar, mw_replay_bar, MW, REPLAY_BAR, GtkBox)

/* A compact bar is for a panel, and has only the button and the slider. */
MwReplayBar *mw_replay_bar_new (MwRun *run, gboolean is_compact);
int mw_replay_bar_get_frame (MwReplayBar *self);
const MwRun *mw_replay_bar_get_run (MwReplayBar *self);
const MwBody *mw_replay_bar_get_body (MwReplayBar *self);
/* Space pauses, and the arrows, Home and End seek. Returns whether @key was one of those. */
gboolean mw_replay_bar_handle_key (MwReplayBar *self, guint key);
