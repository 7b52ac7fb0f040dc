#pragma once

#include "mw-session.h"

#include <gtk/gtk.h>

/* Replaces one ink by another in the selection, or else the whole map. */
void mw_replace_dialog_run (GtkWindow *window, MwSession *session);
