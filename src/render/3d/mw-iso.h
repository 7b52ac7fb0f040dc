/* Paints a level in an isometric view, without ceilings and with its full walls cut down. */

#pragma once

#include "mw-paint.h"

typedef struct
{
  int turns;       /* quarters, clockwise; 0 looks from the bottom right of the plan */
  double scale;    /* pixels to a tile */
  MwVector origin; /* where the middle of Floor 1 is */
  gboolean scenic; /* It shows the level's sky, and depth in its pits. */
} MwIsoView;

/* Returns the size in pixels of all of @level. */
MwVector mw_iso_measure (const MwMap *level, double scale);
/* Returns a view with the level in the middle of @width and @height. */
MwIsoView mw_iso_center (int turns, double scale, double width, double height);

/* Paints what is inside the clip. It follows the style's floors, overlays, route and progress. */
void mw_iso_paint (cairo_t *cr, const MwMap *level, const MwIsoView *view, const MwStyle *style);
/* Finds the cell whose face is seen at @pixel. */
gboolean mw_iso_pick (const MwMap *level, const MwIsoView *view, const MwFloors *floors,
                      MwVector pixel, MwPoint *cell);
MwVector mw_iso_project (const MwMap *level, const MwIsoView *view, MwVector position,
                         double height);

/* Returns the point at @height that is seen at @pixel. */
MwVector mw_iso_unproject (const MwMap *level, const MwIsoView *view, MwVector pixel,
                           double height);
/* Returns the height at which @pixel meets a face, or that of Floor 1 if there is none. */
double mw_iso_find_height (const MwMap *level, const MwIsoView *view, const MwFloors *floors,
                           MwVector pixel);
/* Returns the height of what can be seen of @cell from above. */
double mw_iso_get_top (const MwMap *level, const MwFloors *floors, MwPoint cell);
/* Returns the matrix that maps a plan at the view's scale onto the plane at @height. */
cairo_matrix_t mw_iso_get_plane (const MwMap *level, const MwIsoView *view, double height);
/* Returns the pixels that can change when @cells do. */
MwRect mw_iso_get_extent (const MwMap *level, const MwIsoView *view, MwRect cells);
