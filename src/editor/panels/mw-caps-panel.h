#pragma once

#include "mw-session.h"

#include <gtk/gtk.h>

/* How many enemies and pickups a level uses, against the game's caps. */
GtkWidget *mw_caps_panel_new (MwSession *session);
