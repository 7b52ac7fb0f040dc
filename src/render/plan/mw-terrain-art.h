#pragma once

#include "mw-cairo-helpers.h"
#include "mw-tile-look.h"

/* Draws a whole tile in the unit square, and nothing outside it. Light comes from the top left,
 * and the view leans a little, so that whatever is raised shows its front. */
void mw_tile_draw (cairo_t *cr, const MwTileLook *look);
/* Returns one colour for a tile that is too small to draw. */
MwColor mw_tile_get_color (const MwTileLook *look);
