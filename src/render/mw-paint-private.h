#pragma once

#include "mw-paint.h"

struct _MwPaintCache
{
  int scale;
  cairo_surface_t *pixels;
  GHashTable *sprites; /* MwTileLook to an image of @sprite_size */
  int sprite_size;
};

/* One picture in the making. */
typedef struct
{
  cairo_t *cr;
  const MwMap *map;
  const MwView *view;
  const MwStyle *style;
  MwPaintCache *cache;
  MwRect cells; /* those that can be seen */
} MwPainting;

/* Device pixels to write into: the visible part of the map. */
typedef struct
{
  MwRect area; /* counted from the map's top left corner */
  double cell; /* the size of one */
  guint32 *data;
  int stride; /* in pixels */
} MwRaster;

/* @fringe adds that many pixels to the right of the map and below it. FALSE if none are visible. */
gboolean mw_raster_begin (MwRaster *raster, const MwPainting *painting, int fringe);
void mw_raster_end (const MwRaster *raster, const MwPainting *painting);

/* The cell in which @pixel lies, along an axis of @count cells. */
static inline int
mw_raster_get_cell (const MwRaster *raster, int pixel, int count)
{
  return MIN ((int) (pixel / raster->cell), count - 1);
}

#define MW_ROUTE_COLOR 0xe01b24

/* The colour that the overlays give to each cell of a maze. */
typedef struct
{
  const MwMazeGuide *guide;
  MwColor by_heat[256];
  gboolean shows_solution;
} MwTints;

/* FALSE if there are no overlays. */
gboolean mw_tints_init (MwTints *tints, const MwPainting *painting);

static inline MwColor
mw_tints_get (const MwTints *tints, gsize cell)
{
  return tints->shows_solution && tints->guide->solution[cell] != 0
             ? MW_ROUTE_COLOR
             : tints->by_heat[tints->guide->heat[cell]];
}

void mw_paint_tints (const MwPainting *painting);
void mw_paint_solution (const MwPainting *painting, double width);

void mw_paint_maze (const MwPainting *painting);
void mw_paint_level (const MwPainting *painting);
void mw_paint_route (const MwPainting *painting);
