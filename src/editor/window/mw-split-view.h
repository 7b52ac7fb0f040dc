/* These functions divide a GtkPaned between the plan, which is its start child, and the 3D view.
 * The session records the division, so that its next page starts with the same one. */

#pragma once

#include "mw-session.h"

#include <gtk/gtk.h>

void mw_split_view_attach (GtkPaned *paned, GtkWidget *view_3d, MwSession *session);
gboolean mw_split_view_is_split (GtkPaned *paned);
/* The 3D view goes beside the plan or below it, whichever lets the plan be larger. */
void mw_split_view_set_split (GtkPaned *paned, MwSession *session, gboolean is_split);

gboolean mw_split_view_hides_plan (GtkPaned *paned);
void mw_split_view_hide_plan (GtkPaned *paned);
