/* Shows the toasts and error dialogs for what happens in the background: notifications, changes to
 * the campaign, and trouble with the game. */

#pragma once

#include "mw-commands.h"

#define MW_TYPE_WINDOW_MESSAGES (mw_window_messages_get_type ())
G_DECLARE_FINAL_TYPE (MwWindowMessages, mw_window_messages, MW, WINDOW_MESSAGES, GObject)

/* Borrows @overlay. */
MwWindowMessages *mw_window_messages_new (const MwCommandContext *context,
                                          AdwToastOverlay *overlay);
/* Reports each MwInterruptedChange in @interrupted. */
void mw_window_messages_report_rollbacks (MwWindowMessages *self, const GPtrArray *interrupted);
