#pragma once

#include "mw-figure.h"

/* A maze has five colours at most. With a palette its PNG is written band by band, many times
 * faster than cairo writes one, and is smaller. */
gboolean mw_png_write_maze (const MwFigure *figure, GString *out, MwProgress *progress,
                            GError **error);
