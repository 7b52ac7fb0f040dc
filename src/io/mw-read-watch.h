/* Notices when another program has read a file, which a GFileMonitor does not report. */

#pragma once

#include "mw-progress.h"

/* Returns a source that fires once another program has opened the file at @path and closed it
 * again, or NULL if the system cannot watch it. Its callback is a GSourceFunc. Reading the file
 * with mw_file_read() does not fire it. */
GSource *mw_read_watch_new (const char *path);

/* Reads the whole file at @path without firing any watch. This is how mw_file_read() reads. */
GBytes *mw_read_watch_read_unnoticed (const char *path, MwProgress *progress, GError **error);
