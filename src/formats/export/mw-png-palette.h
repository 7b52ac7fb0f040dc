#pragma once

#include "mw-figure.h"

/* Writes a figure that @has_palette band by band. That is many times faster than cairo's own PNG
 * writer, and the file is smaller. */
gboolean mw_png_write_maze (const MwFigure *figure, GString *out, MwProgress *progress,
                            GError **error);
