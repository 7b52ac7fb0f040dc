#pragma once

#include "mw-progress.h"

/* Reads whole streams and descriptors, but no more than MW_MAX_FILE_SIZE. These functions block
 * until the input ends, unless they are cancelled through @progress. */

GBytes *mw_stream_read (GInputStream *stream, MwProgress *progress, GError **error);
/* A pipe or a device is refused early if it clearly holds no text. @descriptor stays open. */
GBytes *mw_descriptor_read (int descriptor, MwProgress *progress, GError **error);

/* Sets @error from errno, and returns FALSE. */
gboolean mw_fail_with_errno (GError **error);
