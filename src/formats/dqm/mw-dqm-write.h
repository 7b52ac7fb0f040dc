#pragma once

#include "mw-format.h"

gboolean mw_dqm_write (const MwWriting *writing, GString *out, GError **error);
