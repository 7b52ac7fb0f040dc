#pragma once

#include "mw-workspace.h"

#include <gtk/gtk.h>

/* What the user is asked or told about things that the user did not start just now. */

/* Whether to reload a session that has a conflict, as soon as no other dialog is open. */
void mw_ask_about_conflict (GtkWindow *window, MwSession *session);
/* A doubt opens the import dialog, and an error offers it where it may help. The failure's file is
 * NULL for a pasted text. */
void mw_explain_reading (GtkWindow *window, MwWorkspace *workspace, const char *heading,
                         const MwOpenFailure *failure);
/* The same, for a file that did not open. */
void mw_explain_open_failure (GtkWindow *window, MwWorkspace *workspace, MwOpenFailure *failure);
