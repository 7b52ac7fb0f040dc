#pragma once

#include "mw-run.h"

#include <gtk/gtk.h>

/* Plays a run, with a button to pause it and a slider to go back and forth.
 *
 * Signals:
 *   changed (): it is at another frame.
 */
#define MW_TYPE_REPLAY_BAR (mw_replay_bar_get_type ())
G_DECLARE_FINAL_TYPE (MwReplayBar, mw_replay_bar, MW, REPLAY_BAR, GtkBox)

MwReplayBar *mw_replay_bar_new (MwRun *run);
const MwRun *mw_replay_bar_get_run (MwReplayBar *self);
const MwBody *mw_replay_bar_get_body (MwReplayBar *self);
/* Space pauses, and the arrows, Home and End move. Returns whether @key was one of those. */
gboolean mw_replay_bar_press (MwReplayBar *self, guint key);
