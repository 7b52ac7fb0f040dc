#pragma once

#include "mw-progress.h"

/* These read to the end of the input, but no more than MW_MAX_FILE_SIZE. They block until then,
 * unless they are cancelled through @progress. */

GBytes *mw_stream_read (GInputStream *stream, MwProgress *progress, GError **error);
/* A pipe or a device is refused as soon as it clearly does not hold text. @descriptor stays
 * open. */
GBytes *mw_descriptor_read (int descriptor, MwProgress *progress, GError **error);

/* Sets @error from errno, and returns FALSE. */
gboolean mw_fail_with_errno (GError **error);
