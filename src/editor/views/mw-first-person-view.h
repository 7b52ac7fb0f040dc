#pragma once

#include "mw-run.h"
#include "mw-session.h"

#include <gtk/gtk.h>

/* A walk through a map in the first person. It follows edits, and draws only while things move. */
#define MW_TYPE_FIRST_PERSON_VIEW (mw_first_person_view_get_type ())
G_DECLARE_FINAL_TYPE (MwFirstPersonView, mw_first_person_view, MW, FIRST_PERSON_VIEW, GtkWidget)

/* From @cell on the active floor, or from the start for a NULL @cell. */
GtkWidget *mw_first_person_view_new (MwSession *session, const MwPoint *cell);
/* Shows @run instead, which the user cannot steer. */
GtkWidget *mw_first_person_view_new_replay (MwSession *session, MwRun *run);
/* Whether this hardware key is in the place of W, A, S or D. */
gboolean mw_first_person_view_moves_with (guint code);
const MwBody *mw_first_person_view_get_body (MwFirstPersonView *self);
/* The cell of the map at which the walker is; it may be off the map. */
MwPoint mw_first_person_view_get_cell (MwFirstPersonView *self);
