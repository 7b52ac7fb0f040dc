#pragma once

#include "mw-session.h"

#include <gtk/gtk.h>

/* Each changes the user's stamp library. @parent is any widget in the window. */

/* There must be a selection. */
void mw_stamp_ask_to_save (gpointer parent, MwSession *session);
void mw_stamp_ask_to_rename (gpointer parent, GFile *file, const char *name);
void mw_stamp_ask_to_delete (gpointer parent, GFile *file, const char *name);
