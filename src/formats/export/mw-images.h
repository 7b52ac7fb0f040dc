/* Declares the PNG functions that other formats and the thumbnailer share. */

#pragma once

#include "mw-figure.h"
#include "mw-format.h"

#define MW_MAX_PNG_SIDE 32767
#define MW_MAX_PNG_MEGAPIXELS 256

gboolean mw_png_check_size (MwPoint size, GError **error);
gboolean mw_png_write (cairo_surface_t *surface, GString *out, MwProgress *progress,
                       GError **error);
/* Writes a figure that @has_palette. */
gboolean mw_png_write_maze (const MwFigure *figure, GString *out, MwProgress *progress,
                            GError **error);
