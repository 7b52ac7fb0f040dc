#pragma once

#include "mw-cairo-helpers.h"

/* Draws many copies of few pictures. SVG and PDF then hold each picture once. */
typedef struct _MwStencils MwStencils;

/* Draws what @key describes, around the origin. */
typedef void (*MwStencilDraw) (cairo_t *cr, gconstpointer key, gconstpointer data);

/* Whether @cr draws into a file of paths, where they pay. */
gboolean mw_stencils_are_wanted (cairo_t *cr);
/* Every picture lies within @bounds. Keys are compared byte by byte. */
MwStencils *mw_stencils_new (cairo_t *cr, cairo_rectangle_t bounds, MwStencilDraw draw,
                             gconstpointer data);
void mw_stencils_put (MwStencils *self, gconstpointer key, gsize key_size, MwVector at);
/* Draws the copies that still wait, in the order in which they were put, and frees @self. */
void mw_stencils_finish (MwStencils *self);
