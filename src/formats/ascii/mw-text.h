#pragma once

#include "mw-format.h"

gboolean mw_text_read (MwSource *source, MwProgress *progress, GError **error);
