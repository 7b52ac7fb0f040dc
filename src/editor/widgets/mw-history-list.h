#pragma once

#include "mw-session.h"

#include <gtk/gtk.h>

/* A popover with the steps of a session as they are now. A click goes back or forth to one. */
GtkWidget *mw_history_list_new (MwSession *session);
