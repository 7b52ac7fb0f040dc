/* Paints a map from above. The canvas, thumbnails, exports and printing all use this painter. */

#pragma once

#include "mw-cairo-helpers.h"
#include "mw-floors.h"
#include "mw-level-route.h"
#include "mw-maze-solution.h"
#include "mw-viewport.h"

typedef enum
{
  MW_OVERLAY_ROUTE = 1 << 0,
  MW_OVERLAY_CUT_OFF = 1 << 1,
  MW_OVERLAY_HEAT = 1 << 2,
  MW_OVERLAY_LEVEL_ROUTE = 1 << 3
} MwOverlays;

typedef enum
{
  MW_WALLS_LINES,
  MW_WALLS_ROUNDED,
  MW_WALLS_TUBES /* The passages are drawn instead of the walls. */
} MwWallStyle;

typedef enum
{
  MW_ROUTE_RED,
  MW_ROUTE_GREY,
  MW_ROUTE_DASHED
} MwRouteStyle;

#define MW_ROUTE_COLOR 0xe01b24
/* A cell's drawing may reach this many of the view's pixels beyond the neighbouring cells. */
#define MW_PAINT_OVERHANG 8

typedef struct
{
  gboolean grid;
  gboolean plain; /* for export: no paper and no glyphs, and marks fill their cells */
  MwOverlays overlays;
  MwProgress *progress; /* optional; once it is cancelled, the image is left unfinished */

  /* These are for mazes. */
  MwColor paper, ink;
  MwColor backdrop; /* of outside cells, unless it is plain */
  MwColor mark_colors[MW_N_ROLES];
  MwWallStyle wall_style; /* Only a plain style may choose these two. */
  MwRouteStyle route_style;
  gboolean bold_route;            /* It keeps the route from looking like a wall in a grey copy. */
  const MwMazeSolution *solution; /* what the overlays need */

  /* These are for levels. */
  MwFloors floors;
  gboolean letters;
  const MwLevelRoute *route; /* to draw over it, or NULL */
} MwStyle;

MwStyle mw_style_default (gboolean dark);

/* A cache makes the next image on a screen cheaper. Only one thread may use it at a time. */
typedef struct _MwPaintCache MwPaintCache;

MwPaintCache *mw_paint_cache_new (void);

void mw_paint_cache_free (MwPaintCache *cache);

/* Paints the part of @map inside cairo's clip, at a cost that depends only on that part. With a
 * @cache it may paint pixels; without one, everything is a path. */
void mw_paint_map (cairo_t *cr, const MwMap *map, const MwViewport *view, const MwStyle *style,
                   MwPaintCache *cache);

/* Adds the rectangle of the wall or post at a lattice @point to the path. */
void mw_paint_add_wall (cairo_t *cr, const MwViewport *view, MwPoint point);
/* Only the grid and the size of @maze matter. */
void mw_paint_mark (cairo_t *cr, const MwViewport *view, const MwMap *maze, MwMark mark,
                    MwRole role);
/* Paints @tile as it would look at @cell. */
void mw_paint_tile (cairo_t *cr, const MwMap *level, const MwViewport *view, const MwStyle *style,
                    MwPoint cell, guint8 tile);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwPaintCache, mw_paint_cache_free)
