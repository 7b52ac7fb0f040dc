#pragma once

#include "mw-map.h"

#define MW_MIN_CELL_SIZE (1.0 / 32)
#define MW_MAX_CELL_SIZE 192

/* Where a map lies on a surface, in its pixels. */
typedef struct
{
  double cell;     /* the size of one */
  MwVector origin; /* the map's top left corner */
  double wall;     /* the width of a maze's walls; 0 lets it follow the cell size */
  double scale;    /* device pixels to one of these, such as 1.25; 0 means 1 */
} MwViewport;

static inline double
mw_viewport_get_scale (const MwViewport *view)
{
  return view->scale > 0 ? view->scale : 1;
}

/* @length in device pixels; a whole number where only rounding has kept it from being one. */
double mw_viewport_to_device (const MwViewport *view, double length);

static inline MwVector
mw_viewport_to_map (const MwViewport *view, MwVector pixel)
{
  return MW_VECTOR ((pixel.x - view->origin.x) / view->cell,
                    (pixel.y - view->origin.y) / view->cell);
}

static inline MwVector
mw_viewport_to_pixel (const MwViewport *view, MwVector position)
{
  return MW_VECTOR (view->origin.x + position.x * view->cell,
                    view->origin.y + position.y * view->cell);
}

/* The nearest size that is allowed and not larger: whole device pixels, from two up. */
double mw_viewport_snap_cell (double cell, double scale);
/* The next size up or down the zoom ladder. */
double mw_viewport_step_cell (const MwViewport *view, gboolean larger);
/* All of @area, centred, with cells no larger than @max_cell. */
MwViewport mw_viewport_fit (MwRect area, int width, int height, int margin, double max_cell,
                            double scale);
/* Changes the cell size and leaves what is at @pixel where it is. */
MwViewport mw_viewport_zoom (const MwViewport *view, double cell, MwVector pixel);
