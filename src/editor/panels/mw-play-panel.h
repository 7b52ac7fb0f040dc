/* Shows how a level plays. The panel has the switches for the route and the balance, and runs the
 * playtest. */

#pragma once

#include "mw-balance-panel.h"

#define MW_TYPE_PLAY_PANEL (mw_play_panel_get_type ())
G_DECLARE_FINAL_TYPE (MwPlayPanel, mw_play_panel, MW, PLAY_PANEL, GtkBox)

/* The panel draws on @canvas. */
GtkWidget *mw_play_panel_new (MwSession *session, GSettings *settings, MwCanvas *canvas);
/* Returns the legend of what it draws, which the caller puts near the views. */
GtkWidget *mw_play_panel_get_legend (MwPlayPanel *self);
void mw_play_panel_test (MwPlayPanel *self);
/* Returns NULL unless the level has been tested since it last changed. */
MwRun *mw_play_panel_get_run (MwPlayPanel *self);
MwBalancePanel *mw_play_panel_get_balance_panel (MwPlayPanel *self);
