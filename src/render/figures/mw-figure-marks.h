#pragma once

#include "mw-paint.h"

/* Paints the start and the end as arrows or letters in the walls' colour, so that they survive a
 * photocopier. A door's mark stands in front of it, so it may need a cell beyond the map. */
void mw_figure_paint_marks (cairo_t *cr, const MwMap *maze, const MwViewport *view, MwColor ink,
                            gboolean as_letters);
