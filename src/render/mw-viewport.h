#pragma once

#include "mw-map.h"

#define MW_MIN_CELL_SIZE (1.0 / 32)
#define MW_MAX_CELL_SIZE 192

/* A viewport says where a map lies on a surface, in the surface's logical pixels. */
typedef struct
{
  double cell;     /* the size of a cell */
  MwVector origin; /* the map's top left corner */
  double wall;     /* the width of a maze's walls; 0 lets it follow the cell size */
  double scale;    /* device pixels for each logical one, such as 1.25; 0 means 1 */
} MwViewport;

static inline double
mw_viewport_get_scale (const MwViewport *view)
{
  return view->scale > 0 ? view->scale : 1;
}

/* Returns @length in device pixels, rounded if only floating-point error keeps it from whole. */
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

static inline MwVector
mw_viewport_get_middle (const MwViewport *view, MwPoint cell)
{
  return mw_viewport_to_pixel (view, MW_VECTOR (cell.x + 0.5, cell.y + 0.5));
}

/* Rounds @cell down to an allowed size. From two device pixels up, sizes are whole pixels. */
double mw_viewport_snap_cell (double cell, double scale);
/* Returns the cell size of the next zoom step up or down. */
double mw_viewport_step_cell (const MwViewport *view, gboolean larger);
/* Returns a view with all of @area centred, and cells no larger than @max_cell. */
MwViewport mw_viewport_fit (MwRect area, int width, int height, int margin, double max_cell,
                            double scale);
/* Changes the cell size and leaves what is at @pixel where it is. */
MwViewport mw_viewport_zoom (const MwViewport *view, double cell, MwVector pixel);
