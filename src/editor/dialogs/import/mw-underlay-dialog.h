#pragma once

#include "mw-session.h"

#include <gtk/gtk.h>

/* Lets the user choose a picture to lie under the map of @session, and place its corners. The
 * dialog starts with the underlay that the map has, if any. */
void mw_underlay_dialog_show (GtkWindow *window, MwSession *session);
