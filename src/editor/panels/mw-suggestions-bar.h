/* This bar has a button for each of the few changes that would make a maze hardest, and the canvas
 * marks them. It follows the maze until it is closed, and is no part of a tab's state. */

#pragma once

#include "mw-canvas.h"

#define MW_TYPE_SUGGESTIONS_BAR (mw_suggestions_bar_get_type ())
G_DECLARE_FINAL_TYPE (MwSuggestionsBar, mw_suggestions_bar, MW, SUGGESTIONS_BAR, GtkBox)

GtkWidget *mw_suggestions_bar_new (MwSession *session, MwCanvas *canvas);
/* The session's map must be a maze. */
void mw_suggestions_bar_show (MwSuggestionsBar *self);
