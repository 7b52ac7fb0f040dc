/* A pen draws slanted lines and polygons, whose points are in cells. They become paths, or go
 * straight into the painting's raster if it has one, since cairo is slow with a screen full of
 * them. */

#pragma once

#include "mw-paint-private.h"

typedef struct
{
  const MwPainting *painting;
  MwColor color;
  double width; /* in the view's pixels */
  int pending;  /* the number of lines in cairo's path */
} MwPen;

/* Adds the line through @points, which are in cells, to the path of @cr. */
void mw_add_polyline (cairo_t *cr, const MwViewport *view, const MwVector *points, int count);

/* This is an MwLineFunc. Lines have round ends and corners. */
void mw_pen_draw (const MwVector *points, int count, gpointer pen);
/* Call this after the last line. */
void mw_pen_finish (MwPen *pen);

void mw_painting_fill_polygon (const MwPainting *painting, const MwVector *points, int count,
                               MwColor color);
