/* Writes the second file that some formats need beside the first, such as a tileset's picture. */

#pragma once

#include "mw-format.h"

/* Writes what @format needs beside @file, if anything. The user never names that file, so one that
 * exists is kept. If it holds something else, such as repainted tiles, a warning says so. */
gboolean mw_companion_write (GFile *file, const MwFormat *format, MwKind kind, GPtrArray *warnings,
                             GError **error);
