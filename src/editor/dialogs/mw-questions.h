#pragma once

#include "mw-workspace.h"

#include <gtk/gtk.h>

/* What the user is asked or told about things that the user did not start just now. */

/* Whether to reload a session that has a conflict, as soon as no other dialog is open. */
void mw_ask_about_conflict (GtkWindow *window, MwSession *session);
/* Looks for the drafts of an earlier run in the background, and offers any that there are. */
void mw_offer_drafts (GtkWindow *window, MwWorkspace *workspace);
/* Whether to open @level, which it takes and which is made from what @error refused. @file may be
 * NULL. */
void mw_offer_ascii_level (GtkWindow *window, MwWorkspace *workspace, MwMap *level, GFile *file,
                           const GError *error);
/* A folder opens as a campaign, an ASCII level is offered, and anything else is an error. */
void mw_explain_open_failure (GtkWindow *window, MwWorkspace *workspace, MwOpenFailure *failure);
