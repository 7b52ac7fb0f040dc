#pragma once

#include "mw-session.h"

#include <gtk/gtk.h>

/* The algorithm and the seed of a generated map. It is hidden for any other. */
GtkWidget *mw_origin_panel_new (MwSession *session);
