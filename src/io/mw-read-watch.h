#pragma once

#include <glib.h>

/* A source that fires once any program has read the file at @path and closed it again, which a
 * GFileMonitor does not report. NULL if the system cannot watch it. Its callback is a
 * GSourceFunc. */
GSource *mw_read_watch_new (const char *path);
