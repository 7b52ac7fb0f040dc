/* Draws selections, outlines and previews over a map that has been painted. */

#pragma once

#include "mw-clip.h"
#include "mw-paint.h"

#define MW_ACCENT 0x3584e4
#define MW_REFUSED 0xe01b24

typedef struct
{
  cairo_t *cr;
  const MwViewport *view;
  const MwStyle *style;
  MwPaintCache *cache;
  MwVector size;    /* of the view in pixels; a view without one shows no labels */
  const MwMap *map; /* gives regions and the cursor their shapes; NULL means square cells */
} MwOverlay;

/* Adds the rectangle of @cells to the path. */
void mw_overlay_add_cells (const MwOverlay *overlay, MwRect cells);
/* Adds the outline of a cell on any grid to the path. */
void mw_overlay_add_cell (const MwOverlay *overlay, MwPoint cell);
/* Adds the line of a wall on any grid to the path. */
void mw_overlay_add_side (const MwOverlay *overlay, MwPoint cell, int side);
/* Draws a wall that would be built as a filled line, and one that would be removed hollow. */
void mw_overlay_show_wall (const MwOverlay *overlay, MwPoint cell, int side, gboolean builds);
/* Shows what resizing @map to @bounds would add and cut off. */
void mw_overlay_show_bounds (const MwOverlay *overlay, const MwMap *map, MwRect bounds);
/* Outlines @cells so that they show on any background. */
void mw_overlay_outline (const MwOverlay *overlay, MwRect cells);
void mw_overlay_outline_cell (const MwOverlay *overlay, MwPoint cell);

void mw_overlay_outline_region (const MwOverlay *overlay, const MwRegion *region);
/* Tints and outlines the visible part of @region. */
void mw_overlay_show_region (const MwOverlay *overlay, const MwRegion *region);
/* Tints the visible part of @region in @color, and gives it a thin outline in the same. */
void mw_overlay_tint_region (const MwOverlay *overlay, const MwRegion *region, MwColor color);
/* Draws a line between the middles of two cells. */
void mw_overlay_show_line (const MwOverlay *overlay, MwPoint from, MwPoint to);
/* Shows @text in a box above @cell, or elsewhere if it would not be in sight there. */
void mw_overlay_show_label (const MwOverlay *overlay, MwPoint cell, const char *text);
/* Puts a slip of paper on the corner of each tile of @level that has a note. */
void mw_overlay_show_notes (const MwOverlay *overlay, const MwMap *level);
/* Marks @cell as a place where something cannot go. */
void mw_overlay_cross_out (const MwOverlay *overlay, MwPoint cell);
/* Paints the cells of @clip's shape with its corner at @corner. */
void mw_overlay_paint_clip (const MwOverlay *overlay, const MwClip *clip, MwPoint corner,
                            double alpha);
