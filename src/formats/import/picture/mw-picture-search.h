#pragma once

#include "mw-format.h"
#include "mw-picture.h"

/* Sets the map of @source, which has @cells cells unless that is zero. It fails with
 * MW_ERROR_AMBIGUOUS if tracing may help. */
gboolean mw_picture_find_maze (const MwPicture *picture, MwPoint cells, MwSourceFile *source,
                               MwProgress *progress, GError **error);
