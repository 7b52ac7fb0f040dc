/* A stamp is kept as an ordinary map file. In a level, a question mark is a see-through tile. A
 * maze has a margin of one empty cell, since no maze format keeps gaps in an outer wall. */

#pragma once

#include "mw-clip.h"
#include "mw-source-file.h"

#define MW_MAX_STAMP_SIDE 256
#define MW_SEE_THROUGH '?'

gboolean mw_stamp_check_size (MwRect area, GError **error);
GBytes *mw_stamp_encode (const MwClip *clip, GError **error);
MwClip *mw_stamp_decode (GBytes *bytes, const char *filename, MwProgress *progress, GError **error);
