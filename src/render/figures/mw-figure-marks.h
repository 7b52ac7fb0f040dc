#pragma once

#include "mw-paint.h"

/* Start and end as arrows or @as_letters, in the colour of the walls, so that they survive a
 * photocopier. That of a door stands before it, and so may need a cell beyond the map. */
void mw_figure_paint_marks (cairo_t *cr, const MwMap *maze, const MwViewport *view, MwColor ink,
                            gboolean as_letters);
