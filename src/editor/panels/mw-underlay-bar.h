#pragma once

#include "mw-session.h"

#include <gtk/gtk.h>

/* Returns the row with the underlay's strength and its doubtful walls. It is visible only while
 * there is an underlay to show. */
GtkWidget *mw_underlay_bar_new (MwSession *session);
