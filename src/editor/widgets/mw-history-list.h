#pragma once

#include "mw-session.h"

#include <gtk/gtk.h>

/* Returns a popover that lists the current steps of the session's history. A click on one undoes or
 * redoes up to that step. */
GtkWidget *mw_history_list_new (MwSession *session);
