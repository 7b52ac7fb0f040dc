#pragma once

#include "mw-balance.h"

#include <gtk/gtk.h>

/* Returns a chart of the players' health and ammunition from the start to the finish. */
GtkWidget *mw_balance_chart_new (const MwBalance *balance);
