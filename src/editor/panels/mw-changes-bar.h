/* While this bar is shown, the canvas marks what differs from the saved file. The change at the
 * keyboard cursor is the current one. The bar starts hidden, and is no part of a tab's state. */

#pragma once

#include "mw-canvas.h"

#define MW_TYPE_CHANGES_BAR (mw_changes_bar_get_type ())
G_DECLARE_FINAL_TYPE (MwChangesBar, mw_changes_bar, MW, CHANGES_BAR, GtkBox)

GtkWidget *mw_changes_bar_new (MwSession *session, MwCanvas *canvas);

gboolean mw_changes_bar_is_shown (MwChangesBar *self);
/* A map without a file gets a notification instead. */
void mw_changes_bar_set_shown (MwChangesBar *self, gboolean shown);
/* Puts the cursor on the next change if @direction is 1, or on the previous one if it is -1. */
void mw_changes_bar_step (MwChangesBar *self, int direction);
void mw_changes_bar_revert (MwChangesBar *self, MwPoint cell);
