/* Declares what the painters of mazes, levels and their overlays share. */

#pragma once

#include "mw-paint.h"

struct _MwPaintCache
{
  cairo_surface_t *pixels;
  GHashTable *sprites; /* MwTileLook to an image of @sprite_size */
  int sprite_size;
};

/* A raster is the device pixels of the visible part of the map, which are written directly. */
typedef struct
{
  MwRect area; /* counted from the map's top left corner */
  double cell; /* the size of a cell */
  guint32 *data;
  int stride; /* in pixels */
} MwRaster;

/* A painting holds the state of one call to mw_paint_map(). */
typedef struct
{
  cairo_t *cr;
  const MwMap *map;
  const MwViewport *view;
  const MwStyle *style;
  MwPaintCache *cache;
  MwRect cells;    /* the visible part of the map's footprint */
  MwRaster raster; /* without data while painting goes to @cr */
} MwPainting;

/* Returns cairo's clip in squares of @unit pixels, counted from the map's corner. */
MwRect mw_paint_get_clip (cairo_t *cr, const MwViewport *view, double unit);

/* Between these calls, painting goes to a raster that reaches @before and @after device pixels past
 * the map's edges. The first returns FALSE if none of it is visible. */
gboolean mw_raster_begin (MwPainting *painting, int before, int after);
void mw_raster_end (MwPainting *painting);

/* Boxes are in the view's pixels. They go straight to the raster, or to a path that is filled. */
void mw_painting_add_box (const MwPainting *painting, double left, double top, double right,
                          double bottom, MwColor color);
void mw_painting_fill_boxes (const MwPainting *painting, MwColor color);
/* Covers @cell with a see-through @color and up to two diagonal strokes. */
void mw_painting_hatch (const MwPainting *painting, MwPoint cell, MwColor color, double alpha,
                        MwColor stroke, int stroke_count);

/* Returns the cell in which @pixel lies, along an axis of @count cells. */
static inline int
mw_raster_get_cell (const MwRaster *raster, int pixel, int count)
{
  return MIN ((int) (pixel / raster->cell), count - 1);
}

/* The tints are the colours that the overlays give to the cells of a maze. */
typedef struct
{
  const MwMazeSolution *solution;
  MwColor by_heat[256];
  gboolean shows_solution;
} MwTints;

/* Returns the style's solution, or NULL if there is none or it is for another size or grid. */
const MwMazeSolution *mw_painting_get_solution (const MwPainting *painting);
/* Returns FALSE if there are no overlays. */
gboolean mw_tints_init (MwTints *tints, const MwPainting *painting);

static inline MwColor
mw_tints_get (const MwTints *tints, gsize cell)
{
  /* This avoids a branch, which a winding solution would make unpredictable. */
  MwColor tint = tints->by_heat[tints->solution->heat[cell]];
  MwColor on_solution = -(MwColor) (tints->shows_solution & (tints->solution->path[cell] != 0));

  return tint ^ ((tint ^ MW_ROUTE_COLOR) & on_solution);
}

void mw_paint_tints (const MwPainting *painting);
void mw_paint_solution (const MwPainting *painting, double width);

/* This is for cells that are too small for anything but a line and a tint. */
void mw_paint_fine_maze (MwPainting *painting);
void mw_paint_maze (MwPainting *painting);
void mw_paint_grid_maze (MwPainting *painting);
void mw_paint_level (MwPainting *painting);
/* These paint a level's overlay: first what can go to the raster, then what is always paths. */
void mw_paint_route (const MwPainting *painting);
void mw_paint_jumps (const MwPainting *painting);
