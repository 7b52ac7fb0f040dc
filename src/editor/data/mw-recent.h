/* Reads and extends this application's part of the desktop's list of recent files. */

#pragma once

#include <gtk/gtk.h>

/* Call this before the first window is shown, because it may create a folder. */
void mw_recent_init (void);
void mw_recent_add (GFile *file);
/* Renames the entries of files that have moved, and checks the others anew. @moved holds each old
 * GFile, followed by the new one. */
void mw_recent_update (const GPtrArray *moved);
/* Returns an array of GFile, with the newest first. It holds only files that a background job has
 * found to exist, so it is empty at first. */
GPtrArray *mw_recent_list (guint limit);
/* Checks the files anew, and calls @callback with @object whenever the list may have changed, for
 * as long as @object lives. */
void mw_recent_follow (GCallback callback, gpointer object);
