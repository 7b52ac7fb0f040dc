#pragma once

#include "mw-progress.h"

/* Reading to the end, within limits of size and time, so that endless input is an error. These
 * block; the editor calls them in a thread. */

#define MW_MAX_STREAM_SECONDS 30

/* A file, a pipe or a device. Only a terminal may take longer than @seconds. */
GBytes *mw_descriptor_read (int descriptor, double seconds, MwProgress *progress, GError **error);
GBytes *mw_stream_read (GInputStream *stream, MwProgress *progress, GError **error);

/* Sets @error from errno, and returns FALSE. */
gboolean mw_fail_with_errno (GError **error);
