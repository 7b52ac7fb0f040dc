#pragma once

#include "mw-format.h"

/* In characters. */
#define MW_MAX_BLOCK_WIDTH 64

gboolean mw_text_read (MwSource *source, MwProgress *progress, GError **error);
