#pragma once

#include "mw-clip.h"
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

void mw_overlay_outline_region (const MwOverlay *overlay, const MwRegion *region);
/* Tints and frames what the clip leaves of @region. */
void mw_overlay_show_region (const MwOverlay *overlay, const MwRegion *region);
/* Marks @cell as a place where something cannot go. */
void mw_overlay_cross_out (const MwOverlay *overlay, MwPoint cell);
/* Paints the cells of @clip's shape with its corner at @corner. */
void mw_overlay_paint_clip (const MwOverlay *overlay, const MwClip *clip, MwPoint corner,
                            double alpha);
