#pragma once

#include "mw-paint.h"

#define MW_ACCENT 0x3584e4

/* Where and how to draw over a map that has been painted. */
typedef struct
{
  cairo_t *cr;
  const MwViewport *view;
  const MwStyle *style;
  MwPaintCache *cache;
} MwOverlay;

/* Adds their rectangle to the path. */
void mw_overlay_add_cells (const MwOverlay *overlay, MwRect cells);
/* Shows what a new @frame would add to @map and cut from it. */
void mw_overlay_show_frame (const MwOverlay *overlay, const MwMap *map, MwRect frame);
/* Frames @cells so that they show on any ground. */
void mw_overlay_outline (const MwOverlay *overlay, MwRect cells);
