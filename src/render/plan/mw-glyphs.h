/* Draws the symbols of things in the unit square. Their outline works without colour: start and
 * finish are round, pickups square, and enemies pointed. */

#pragma once

#include "mw-cairo-helpers.h"

/* @heading, in radians clockwise from up, turns the start's arrow. */
void mw_glyph_draw (cairo_t *cr, guint8 thing, double heading);
MwColor mw_glyph_get_color (guint8 thing);

double mw_heading_from_facing (MwVector facing);
