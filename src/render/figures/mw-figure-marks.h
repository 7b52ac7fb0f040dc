/* Paints the start and the end as pictures, or as arrows or letters in the walls' colour, which
 * survive a photocopier. A mark is a square of @size, in the view's pixels. It stands in front of a
 * door, and shrinks to fit into a cell. */

#pragma once

#include "mw-look.h"

/* Returns the square of the mark of @role, which must exist. */
MwBox mw_figure_get_mark_box (const MwMap *maze, const MwViewport *view, MwRole role, double size);
/* Call this before the walls are painted. It puts a grey disc of @size under each mark that is in a
 * cell of less than half that, so that it can be found. */
void mw_figure_paint_halos (cairo_t *cr, const MwMap *maze, const MwViewport *view, double size);
void mw_figure_paint_marks (cairo_t *cr, const MwMap *maze, const MwViewport *view,
                            const MwLook *look, double size);
