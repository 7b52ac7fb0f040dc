#pragma once

#include "mw-canvas.h"

#include <adwaita.h>

/* What is under the pointer, the map's size, whether it can be finished, and the zoom. */
#define MW_TYPE_STATUS_BAR (mw_status_bar_get_type ())
G_DECLARE_FINAL_TYPE (MwStatusBar, mw_status_bar, MW, STATUS_BAR, AdwBin)

/* @canvas shows @session, and must outlive it. */
GtkWidget *mw_status_bar_new (MwSession *session, MwCanvas *canvas);

/* What is under the pointer, or else the tool's hint. */
void mw_status_bar_show_place (MwStatusBar *self, gboolean shown);
