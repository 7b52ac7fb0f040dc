#pragma once

#include "mw-session.h"

#include <gtk/gtk.h>

/* Called once, when the session has been saved or has not. */
typedef void (*MwSaveDone) (gboolean saved, gpointer data);

/* Take the user through a save: format, file, what would be lost or overwritten, and any failure.
 * @done may be NULL. */
void mw_save (GtkWindow *window, MwSession *session, MwSaveDone done, gpointer data);
void mw_save_as (GtkWindow *window, MwSession *session, MwSaveDone done, gpointer data);
