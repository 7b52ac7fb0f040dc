#pragma once

#include "mw-session.h"

#include <gtk/gtk.h>

/* Lets the user write, change or remove the note on @cell, as one step of the history. */
void mw_note_dialog_show (gpointer parent, MwSession *session, MwPoint cell);
