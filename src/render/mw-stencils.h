/* Draws many copies of a few pictures, so that an SVG or a PDF holds each picture only once. */

#pragma once

#include "mw-cairo-helpers.h"

typedef struct _MwStencils MwStencils;

/* Draws what @key describes, around the origin. */
typedef void (*MwStencilDraw) (cairo_t *cr, gconstpointer key, gconstpointer data);

/* Returns whether @cr draws into an SVG or a PDF, where stencils pay off. */
gboolean mw_stencils_are_wanted (cairo_t *cr);
/* Every picture lies within @bounds. Keys are compared byte by byte. */
MwStencils *mw_stencils_new (cairo_t *cr, cairo_rectangle_t bounds, MwStencilDraw draw,
                             gconstpointer data);
void mw_stencils_put (MwStencils *self, gconstpointer key, gsize key_size, MwVector at);
/* Draws the copies that still wait, in the order in which they were put, and frees @self. */
void mw_stencils_finish (MwStencils *self);
