/* Shows what is under the pointer, the map's size, whether it can be finished, and the zoom. */

#pragma once

#include "mw-canvas.h"

#include <adwaita.h>

#define MW_TYPE_STATUS_BAR (mw_status_bar_get_type ())
G_DECLARE_FINAL_TYPE (MwStatusBar, mw_status_bar, MW, STATUS_BAR, AdwBin)

/* @canvas shows @session, and must outlive the bar. */
GtkWidget *mw_status_bar_new (MwSession *session, MwCanvas *canvas);

/* Shows or hides the label that describes what is under the pointer. */
void mw_status_bar_set_hover_visible (MwStatusBar *self, gboolean shown);
/* While @counts is TRUE, a button shows the number of problems, if there are any. */
void mw_status_bar_set_counts_problems (MwStatusBar *self, gboolean counts);
