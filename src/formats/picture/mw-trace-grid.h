/* A trace grid places a map on a picture, in perspective, for tracing and for an underlay. */

#pragma once

#include "mw-pixels.h"

typedef struct
{
  MwVector corners[4]; /* in pixels, clockwise from the top left, in the middle of the outer wall */
  MwPoint cells;
} MwTraceGrid;

/* Returns the pixel at @position, which is in cells. */
MwVector mw_trace_grid_to_pixel (const MwTraceGrid *grid, MwVector position);
/* Returns whether the corners make a convex shape, as the other functions need. */
gboolean mw_trace_grid_is_valid (const MwTraceGrid *grid);

/* Returns the mean colours of @area, which counts @size pixels between the corners. */
MwPixel *mw_picture_resample (const MwPicture *picture, const MwVector corners[4], MwPoint size,
                              MwRect area);
/* Returns the part of @picture inside the corners, straightened to an image of @size pixels. */
cairo_surface_t *mw_trace_straighten (const MwPicture *picture, const MwTraceGrid *grid,
                                      MwPoint size);
