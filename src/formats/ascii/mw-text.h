#pragma once

#include "mw-format.h"

gboolean mw_text_read (MwOriginal *original, MwProgress *progress, GError **error);
