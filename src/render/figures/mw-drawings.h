/* These small drawings come in pairs, such as a mouse and its cheese. They have dark outlines and
 * light colours, so that they also print well in grey. */

#pragma once

#include "mw-cairo-helpers.h"

typedef struct _MwDrawing MwDrawing;

/* Returns NULL if there is no such drawing. */
const MwDrawing *mw_drawing_find (const char *name);
/* Paints it into the unit square. */
void mw_drawing_paint (const MwDrawing *drawing, cairo_t *cr);
