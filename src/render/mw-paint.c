#include "mw-paint-private.h"

#include "mw-tile-look.h"

#include <math.h>

MwStyle
mw_style_default (gboolean dark)
{
  return (MwStyle){
    .paper = dark ? 0x2e2d33 : MW_WHITE,
    .ink = dark ? 0xe6e4ea : 0x241f31,
    .mark_colors = { 0x2ec27e, 0x3584e4 },
    .floors = MW_FLOORS_DEFAULT,
  };
}

MwPaintCache *
mw_paint_cache_new (void)
{
  MwPaintCache *cache = g_new0 (MwPaintCache, 1);

  cache->scale = 1;
  cache->sprites = g_hash_table_new_full (mw_tile_look_hash, mw_tile_look_equal, g_free,
                                          (GDestroyNotify) cairo_surface_destroy);
  return cache;
}

void
mw_paint_cache_set_scale (MwPaintCache *cache, int scale)
{
  cache->scale = scale;
}

void
mw_paint_cache_free (MwPaintCache *cache)
{
  g_clear_pointer (&cache->pixels, cairo_surface_destroy);
  g_hash_table_unref (cache->sprites);
  g_free (cache);
}

/* The clip, in squares of @unit pixels counted from the map's corner. */
static MwRect
get_clip (cairo_t *cr, const MwView *view, double unit)
{
  double left, top, right, bottom;

  cairo_clip_extents (cr, &left, &top, &right, &bottom);

  MwPoint first =
      mw_vector_to_cell (MW_VECTOR ((left - view->origin.x) / unit, (top - view->origin.y) / unit));
  MwPoint last = mw_vector_to_cell (
      MW_VECTOR ((right - view->origin.x) / unit, (bottom - view->origin.y) / unit));

  return mw_rect_between (first, last);
}

gboolean
mw_raster_begin (MwRaster *raster, const MwPainting *painting, int fringe)
{
  MwPaintCache *cache = painting->cache;
  double cell = painting->view->cell * cache->scale;
  MwRect whole = { 0, 0, (int) ceil (painting->map->width * cell) + fringe,
                   (int) ceil (painting->map->height * cell) + fringe };
  MwRect area =
      mw_rect_intersect (whole, get_clip (painting->cr, painting->view, 1.0 / cache->scale));

  if (mw_rect_is_empty (area))
    return FALSE;

  if (cache->pixels == NULL || cairo_image_surface_get_width (cache->pixels) < area.width
      || cairo_image_surface_get_height (cache->pixels) < area.height)
    {
      g_clear_pointer (&cache->pixels, cairo_surface_destroy);
      cache->pixels = cairo_image_surface_create (CAIRO_FORMAT_RGB24, area.width, area.height);
    }

  cairo_surface_flush (cache->pixels);
  *raster = (MwRaster){ area, cell, (guint32 *) cairo_image_surface_get_data (cache->pixels),
                        cairo_image_surface_get_stride (cache->pixels) / 4 };
  return raster->data != NULL;
}

void
mw_raster_end (const MwRaster *raster, const MwPainting *painting)
{
  cairo_t *cr = painting->cr;

  cairo_surface_mark_dirty (painting->cache->pixels);
  mw_pen_enter_square (cr, painting->view->origin, 1.0 / painting->cache->scale);
  cairo_set_source_surface (cr, painting->cache->pixels, raster->area.x, raster->area.y);
  cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_NEAREST);
  cairo_rectangle (cr, raster->area.x, raster->area.y, raster->area.width, raster->area.height);
  cairo_fill (cr);
  cairo_restore (cr);
}

void
mw_paint_map (cairo_t *cr, const MwMap *map, const MwView *view, const MwStyle *style,
              MwPaintCache *cache)
{
  static void (*const painters[MW_N_KINDS]) (const MwPainting *) = { mw_paint_maze,
                                                                     mw_paint_level };
  MwRect clip = get_clip (cr, view, view->cell);

  /* Walls reach a little into the next cell. */
  clip = MW_RECT (clip.x - 1, clip.y - 1, clip.width + 2, clip.height + 2);

  const MwPainting painting = { cr,    map,   view,
                                style, cache, mw_rect_intersect (clip, mw_map_bounds (map)) };

  if (!mw_rect_is_empty (painting.cells))
    painters[map->kind](&painting);
}
