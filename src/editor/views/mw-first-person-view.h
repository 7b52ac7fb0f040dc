/* This view lets the user walk through a map in the first person. It follows edits, and redraws
 * only while something moves. */

#pragma once

#include "mw-run.h"
#include "mw-session.h"

#include <gtk/gtk.h>

#define MW_TYPE_FIRST_PERSON_VIEW (mw_first_person_view_get_type ())
G_DECLARE_FINAL_TYPE (MwFirstPersonView, mw_first_person_view, MW, FIRST_PERSON_VIEW, GtkWidget)

/* The walk begins at @cell on the active floor, or at the start if @cell is NULL. */
GtkWidget *mw_first_person_view_new (MwSession *session, const MwPoint *cell);
/* Shows a recorded @run, which the user cannot steer. */
GtkWidget *mw_first_person_view_new_replay (MwSession *session, MwRun *run);
const MwBody *mw_first_person_view_get_body (MwFirstPersonView *self);
/* Returns the cell at which the body is, which may be off the map. */
MwPoint mw_first_person_view_get_cell (MwFirstPersonView *self);
