#pragma once

#include <gtk/gtk.h>

/* The desktop's list of recent files, as far as it concerns this application. */

void mw_recent_add (GFile *file);
/* Of GFile, the newest first; files that are gone are left out. */
GPtrArray *mw_recent_list (guint limit);
/* Calls @callback with @object whenever the list may differ, for as long as @object lives. */
void mw_recent_follow (GCallback callback, gpointer object);
