/* Exports a maze as SVG lines in millimetres, for a laser cutter or a plotter. */

#pragma once

#include "mw-format.h"

extern const MwOptionSpec mw_option_cut, mw_option_cell_mm, mw_option_wall_mm, mw_option_kerf_mm,
    mw_option_base, mw_option_cut_color;

/* Refuses walls that would close the passages once they are widened by @kerf. */
gboolean mw_check_wall_mm (const MwWriting *writing, double kerf, GError **error);

gboolean mw_svg_cut_is_wanted (const MwWriting *writing);
gboolean mw_svg_cut_write (const MwWriting *writing, GString *out, GError **error);
gboolean mw_svg_cut_preview (const MwWriting *writing, MwExportPreview *preview, GError **error);
