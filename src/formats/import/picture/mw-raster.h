/* A raster is a straightened part of a picture, in shades of grey from 0 to 1. */

#pragma once

#include "mw-trace.h"

typedef struct
{
  int width, height;
  float *at;
} MwRaster;

/* Samples @grid, and @margin cells around it, at @scale pixels a cell. */
MwRaster mw_raster_new (const MwPicture *picture, const MwTraceGrid *grid, MwPoint scale,
                        int margin);
/* Returns the mean of the square that extends @reach pixels from each pixel. */
MwRaster mw_raster_blur (const MwRaster *raster, int reach);
void mw_raster_clear (MwRaster *raster);

/* A position beyond the edge gives the pixel on the edge. */
static inline float *
mw_raster_get (const MwRaster *raster, int x, int y)
{
  return &raster->at[(gsize) CLAMP (y, 0, raster->height - 1) * raster->width
                     + CLAMP (x, 0, raster->width - 1)];
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MwRaster, mw_raster_clear)
