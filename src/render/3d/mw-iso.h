#pragma once

#include "mw-paint.h"

/* A level from above and aside, without ceilings and with its full walls cut down. */
typedef struct
{
  int turns;       /* quarters, clockwise; 0 looks from the bottom right of the plan */
  double scale;    /* pixels to a tile */
  MwVector origin; /* where the middle of Floor 1 is */
} MwIsoView;

/* The pixels that all of @level takes. */
MwVector mw_iso_measure (const MwMap *level, double scale);
/* With the level in the middle of @width and @height. */
MwIsoView mw_iso_center (int turns, double scale, double width, double height);

/* Paints what the clip leaves. It follows the style's floors, overlays, route and progress. */
void mw_iso_paint (cairo_t *cr, const MwMap *level, const MwIsoView *view, const MwStyle *style);
/* The cell whose face is seen at @pixel. */
gboolean mw_iso_pick (const MwMap *level, const MwIsoView *view, const MwFloors *floors,
                      MwVector pixel, MwPoint *cell);
MwVector mw_iso_project (const MwMap *level, const MwIsoView *view, MwVector position,
                         double height);
