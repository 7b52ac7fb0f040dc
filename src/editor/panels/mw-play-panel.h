#pragma once

#include "mw-canvas.h"
#include "mw-run.h"

/* How a level plays: the switches for its route and its balance, and its playtest. */
#define MW_TYPE_PLAY_PANEL (mw_play_panel_get_type ())
G_DECLARE_FINAL_TYPE (MwPlayPanel, mw_play_panel, MW, PLAY_PANEL, GtkBox)

/* It draws on @canvas, and keeps the route's @legend up to date. */
MwPlayPanel *mw_play_panel_new (MwSession *session, GSettings *settings, MwCanvas *canvas,
                                GtkWidget *legend);
void mw_play_panel_test (MwPlayPanel *self);
/* NULL unless the level, as it is now, has been tested. */
MwRun *mw_play_panel_get_run (MwPlayPanel *self);
