/* These flows change the user's stamp library. @parent is any widget in the window. */

#pragma once

#include "mw-flow.h"
#include "mw-session.h"

/* Saves the selection, which must not be empty, under a name that the user types. */
void mw_save_stamp_async (GtkWindow *window, MwSession *session, GAsyncReadyCallback callback,
                          gpointer data);
void mw_rename_stamp_async (gpointer parent, GFile *file, const char *name,
                            GAsyncReadyCallback callback, gpointer data);
void mw_delete_stamp_async (gpointer parent, GFile *file, const char *name,
                            GAsyncReadyCallback callback, gpointer data);
