/* Paints a level as plain colours, cached sprites or paths, depending on the size of a tile. */

#include "mw-paint-private.h"

#include "mw-glyphs.h"
#include "mw-stencils.h"
#include "mw-terrain-art.h"

#include <math.h>

/* Sprites are used between these sizes in device pixels. A smaller tile is a plain colour, and of
 * larger ones so few are visible that paths are fast. */
#define MIN_SPRITE_SIZE 6
#define MAX_SPRITE_SIZE 192
#define MIN_DETAIL_SIZE 12
#define SPRITE_BUDGET ((gsize) 48 << 20)

static void
fill_table (MwLookTable *table, const MwMap *level, const MwViewport *view, const MwStyle *style)
{
  gboolean detailed = view->cell >= MIN_DETAIL_SIZE;

  mw_look_table_init (table, &style->floors, style->letters && detailed, style->grid && detailed,
                      mw_heading_from_facing (mw_level_get_facing (level)));
}

static void
draw_at (cairo_t *cr, const MwViewport *view, MwPoint cell, const MwTileLook *look)
{
  mw_cairo_enter_square (cr, mw_viewport_to_pixel (view, MW_VECTOR (cell.x, cell.y)), view->cell);
  mw_tile_draw (cr, look);
  cairo_restore (cr);
}

void
mw_paint_tile (cairo_t *cr, const MwMap *level, const MwViewport *view, const MwStyle *style,
               MwPoint cell, guint8 tile)
{
  MwLookTable table;

  fill_table (&table, level, view, style);

  MwTileLook look = mw_look_table_get (&table, level, cell, tile);

  draw_at (cr, view, cell, &look);
}

static cairo_surface_t *
get_sprite (MwPaintCache *cache, const MwTileLook *look, int size)
{
  if (cache->sprite_size != size
      || (gsize) g_hash_table_size (cache->sprites) * size * size * 4 > SPRITE_BUDGET)
    g_hash_table_remove_all (cache->sprites);
  cache->sprite_size = size;

  cairo_surface_t *sprite = g_hash_table_lookup (cache->sprites, look);

  if (sprite != NULL)
    return sprite;

  sprite = cairo_image_surface_create (CAIRO_FORMAT_RGB24, size, size);
  g_hash_table_insert (cache->sprites, g_memdup2 (look, sizeof *look), sprite);

  g_autoptr (cairo_t) cr = cairo_create (sprite);

  cairo_scale (cr, size, size);
  mw_tile_draw (cr, look);
  cairo_surface_flush (sprite);
  return sprite;
}

static void
copy_sprite (const MwRaster *raster, MwPaintCache *cache, MwPoint cell, const MwTileLook *look)
{
  int size = (int) raster->cell;
  MwRect square = { cell.x * size, cell.y * size, size, size };
  MwRect part = mw_rect_intersect (square, raster->area);

  if (mw_rect_is_empty (part))
    return;

  const guint32 *sprite =
      (const guint32 *) cairo_image_surface_get_data (get_sprite (cache, look, size));

  for (int y = part.y; y < part.y + part.height; y++)
    memcpy (raster->data + (y - raster->area.y) * raster->stride + part.x - raster->area.x,
            sprite + (y - square.y) * size + part.x - square.x, part.width * sizeof *sprite);
}

static void
draw_stencil (cairo_t *cr, gconstpointer look, gconstpointer view)
{
  draw_at (cr, &(MwViewport){ ((const MwViewport *) view)->cell }, MW_POINT (0, 0), look);
}

/* Viewers blend the edges of tiles with what lies under them, which must not be white. */
static void
paint_underlay (const MwPainting *painting)
{
  MwRect cells = painting->cells;
  MwVector first = mw_viewport_to_pixel (painting->view, MW_VECTOR (cells.x, cells.y));
  MwVector last = mw_viewport_to_pixel (painting->view,
                                        MW_VECTOR (cells.x + cells.width, cells.y + cells.height));

  mw_cairo_box (painting->cr, first.x, first.y, last.x, last.y, 0x575163, 1);
}

static void
paint_tiles (const MwPainting *painting, const MwLookTable *table)
{
  const MwRaster *raster =
      painting->cache != NULL && painting->raster.data != NULL ? &painting->raster : NULL;
  double size = painting->view->cell;
  MwStencils *stencils =
      mw_stencils_are_wanted (painting->cr) ? mw_stencils_new (
          painting->cr, (cairo_rectangle_t){ 0, 0, size, size }, draw_stencil, painting->view)
                                            : NULL;

  if (raster == NULL)
    paint_underlay (painting);

  MW_FOR_EACH_CELL (cell, painting->cells)
    {
      MwTileLook look =
          mw_look_table_get (table, painting->map, cell, mw_map_get (painting->map, cell));

      if (raster != NULL)
        copy_sprite (raster, painting->cache, cell, &look);
      else if (stencils != NULL)
        mw_stencils_put (stencils, &look, sizeof look,
                         mw_viewport_to_pixel (painting->view, MW_VECTOR (cell.x, cell.y)));
      else
        draw_at (painting->cr, painting->view, cell, &look);
    }

  g_clear_pointer (&stencils, mw_stencils_finish);
}

static void
paint_colors (const MwMap *level, const MwLookTable *table, const MwRaster *raster)
{
  g_autofree int *columns = g_new (int, raster->area.width);
  MwColor colors[256];

  for (int tile = 0; tile < 256; tile++)
    colors[tile] = mw_tile_get_color (&table->alone[tile]);
  for (int x = 0; x < raster->area.width; x++)
    columns[x] = mw_raster_get_cell (raster, raster->area.x + x, level->width);

  for (int y = 0, previous = -1; y < raster->area.height; y++)
    {
      int row = mw_raster_get_cell (raster, raster->area.y + y, level->height);
      const guint8 *tiles = level->cells + row * level->width;
      guint32 *pixels = raster->data + y * raster->stride;

      if (row == previous)
        memcpy (pixels, pixels - raster->stride, raster->area.width * sizeof *pixels);
      else
        for (int x = 0, width = raster->area.width; x < width; x++)
          pixels[x] = colors[tiles[columns[x]]];
      previous = row;
    }
}

void
mw_paint_level (MwPainting *painting)
{
  double size = painting->cache != NULL
                    ? mw_viewport_to_device (painting->view, painting->view->cell)
                    : G_MAXDOUBLE;
  MwLookTable table;

  fill_table (&table, painting->map, painting->view, painting->style);

  if (size <= MAX_SPRITE_SIZE && !mw_raster_begin (painting, 0, 0))
    return;

  if (size > MAX_SPRITE_SIZE || (size >= MIN_SPRITE_SIZE && size == floor (size)))
    paint_tiles (painting, &table);
  else
    paint_colors (painting->map, &table, &painting->raster);

  mw_paint_route (painting);
  mw_raster_end (painting);
  mw_paint_jumps (painting);
}
