/* While the balance is switched on, this panel lets simulated players play the level after each
 * edit, shows the result, and marks it on the canvas.
 *
 * Signals:
 *   changed (): what it shows on the canvas has other symbols now.
 */

#pragma once

#include "mw-balance.h"
#include "mw-canvas.h"

#define MW_TYPE_BALANCE_PANEL (mw_balance_panel_get_type ())
G_DECLARE_FINAL_TYPE (MwBalancePanel, mw_balance_panel, MW, BALANCE_PANEL, GtkBox)

MwBalancePanel *mw_balance_panel_new (MwSession *session, GSettings *settings, MwCanvas *canvas);
/* Returns NULL unless there is a balance of the level as it is now. */
const MwBalance *mw_balance_panel_get_balance (MwBalancePanel *self);
/* Returns the run that is chosen in the list, or NULL if there is none yet. */
MwRun *mw_balance_panel_get_run (MwBalancePanel *self);
