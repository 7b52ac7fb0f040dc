#pragma once

#include "mw-session.h"

#include <gtk/gtk.h>

/* Along the route: the enemies met, against the ammunition and the health found. */
GtkWidget *mw_balance_chart_new (MwSession *session);
