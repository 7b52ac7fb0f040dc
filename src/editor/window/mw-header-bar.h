/* The window's header bar. Its buttons have labels where there is room, and icons elsewhere. */

#pragma once

#include "mw-session.h"

#include <adwaita.h>

#define MW_TYPE_HEADER_BAR (mw_header_bar_get_type ())
G_DECLARE_FINAL_TYPE (MwHeaderBar, mw_header_bar, MW, HEADER_BAR, GtkWidget)

/* Shows the buttons that apply to @session, which is borrowed, and is NULL on the welcome page. */
void mw_header_bar_set_session (MwHeaderBar *self, MwSession *session);
AdwWindowTitle *mw_header_bar_get_title (MwHeaderBar *self);
GtkToggleButton *mw_header_bar_get_sidebar_button (MwHeaderBar *self);
