#pragma once

#include "mw-paint.h"

/* A level from above and aside, without ceilings and with its full walls cut down. */
typedef struct
{
  int turns;       /* quarters, clockwise; 0 looks from the bottom right of the plan */
  double scale;    /* pixels to a tile */
  MwVector origin; /* where the middle of Floor 1 is */
  gboolean scenic; /* with the level's sky behind it, and depth in its pits */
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

/* The point at @height that is seen at @pixel. */
MwVector mw_iso_unproject (const MwMap *level, const MwIsoView *view, MwVector pixel,
                           double height);
/* The height at which @pixel meets a face; that of Floor 1 where there is none. */
double mw_iso_find_height (const MwMap *level, const MwIsoView *view, const MwFloors *floors,
                           MwVector pixel);
/* The height of what can be seen of @cell from above. */
double mw_iso_get_top (const MwMap *level, const MwFloors *floors, MwPoint cell);
/* Takes the pixels of a plan with the view's scale, and its corner at 0, to the plane at @height.
 */
cairo_matrix_t mw_iso_get_plane (const MwMap *level, const MwIsoView *view, double height);
/* The pixels that can differ when @cells do. */
MwRect mw_iso_get_extent (const MwMap *level, const MwIsoView *view, MwRect cells);
