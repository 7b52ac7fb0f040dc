#include "mw-paint-private.h"

#include "mw-tile-look.h"

/* Every kind of map needs a painter. A book is painted as pages instead. */
static void (*const painters[MW_N_KINDS]) (MwPainting *painting) = {
  [MW_KIND_MAZE] = mw_paint_maze,
  [MW_KIND_LEVEL] = mw_paint_level,
  [MW_KIND_GRID_MAZE] = mw_paint_grid_maze,
};

MwStyle
mw_style_default (gboolean dark)
{
  return (MwStyle){
    .paper = dark ? 0x2e2d33 : MW_WHITE,
    .ink = dark ? 0xe6e4ea : 0x241f31,
    .backdrop = dark ? 0x39393a : 0xefefef,
    .mark_colors = { 0x2ec27e, 0x3584e4 },
    .floors = MW_FLOORS_DEFAULT,
  };
}

MwPaintCache *
mw_paint_cache_new (void)
{
  MwPaintCache *cache = g_new0 (MwPaintCache, 1);

  cache->sprites = g_hash_table_new_full (mw_tile_look_hash, mw_tile_look_equal, g_free,
                                          (GDestroyNotify) cairo_surface_destroy);
  return cache;
}

void
mw_paint_cache_free (MwPaintCache *cache)
{
  g_clear_pointer (&cache->pixels, cairo_surface_destroy);
  g_hash_table_unref (cache->sprites);
  g_free (cache);
}

void
mw_paint_map (cairo_t *cr, const MwMap *map, const MwViewport *view, const MwStyle *style,
              MwPaintCache *cache)
{
  /* Walls reach a little into the next cell. */
  MwRect clip = mw_rect_grow (mw_paint_get_clip (cr, view, view->cell), 1);
  MwPainting painting = { cr,    map,   view,
                          style, cache, mw_rect_intersect (clip, mw_map_get_footprint (map)) };

  gboolean is_styled = style->wall_style != MW_WALLS_LINES || style->route_style != MW_ROUTE_RED;

  /* The painter of square mazes is the faster one, but knows only plain lines. */
  if (!mw_rect_is_empty (painting.cells) && painters[map->kind] != NULL)
    painters[map->kind == MW_KIND_MAZE && is_styled ? MW_KIND_GRID_MAZE : map->kind](&painting);
}
