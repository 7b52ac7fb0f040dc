#include "mw-map-textures.h"

#include "mw-drawing.h"
#include "mw-underlay-painter.h"

/* A square is this many device pixels wide. The number is divisible by the usual scale factors,
 * such as 1.25, 1.5, 2 and 3, so that squares meet without seams. */
#define SIDE 240

typedef struct
{
  cairo_surface_t *image;
  GskRenderNode *node; /* shows the image */
  gboolean is_valid;
} Square;

struct _MwMapTextures
{
  GtkWidget *widget;
  MwPaintCache *cache;
  MwViewport view; /* with the map's corner at 0 */
  MwRect range;    /* the cached squares, counted from the map's corner */
  Square *squares;
};

MwMapTextures *
mw_map_textures_new (GtkWidget *widget)
{
  return g_memdup2 (&(MwMapTextures){ widget, mw_paint_cache_new () }, sizeof (MwMapTextures));
}

static Square *
get_square (const MwMapTextures *self, MwPoint at)
{
  return &self->squares[(at.y - self->range.y) * self->range.width + at.x - self->range.x];
}

static void
clear_square (Square *square)
{
  g_clear_pointer (&square->node, gsk_render_node_unref);
  g_clear_pointer (&square->image, cairo_surface_destroy);
}

static void
set_range (MwMapTextures *self, MwRect range)
{
  MwMapTextures old = *self;

  self->range = range;
  self->squares = g_new0 (Square, mw_rect_area (range));
  MW_FOR_EACH_CELL (at, old.range)
    if (mw_rect_contains (range, at))
      *get_square (self, at) = *get_square (&old, at);
    else
      clear_square (get_square (&old, at));

  g_free (old.squares);
}

void
mw_map_textures_free (MwMapTextures *self)
{
  set_range (self, (MwRect){ 0 });
  mw_paint_cache_free (self->cache);
  g_free (self);
}

/* @pixel is counted from the map's corner. */
static MwPoint
find_square (const MwMapTextures *self, MwVector pixel)
{
  return mw_vector_to_cell (
      MW_VECTOR (pixel.x * self->view.scale / SIDE, pixel.y * self->view.scale / SIDE));
}

/* Returns the squares in which some part of @cells can show. */
static MwRect
find_squares (const MwMapTextures *self, MwRect cells)
{
  double cell = self->view.cell, reach = 2 * cell + MW_PAINT_OVERHANG;

  return mw_rect_between (
      find_square (self, MW_VECTOR (cells.x * cell - reach, cells.y * cell - reach)),
      find_square (self, MW_VECTOR ((cells.x + cells.width) * cell + reach,
                                    (cells.y + cells.height) * cell + reach)));
}

void
mw_map_textures_invalidate (MwMapTextures *self, const MwRect *cells)
{
  MwRect squares =
      cells != NULL ? mw_rect_intersect (self->range, find_squares (self, *cells)) : self->range;

  MW_FOR_EACH_CELL (at, squares)
    get_square (self, at)->is_valid = FALSE;
}

/* A square that looks as before keeps its texture, so that GTK has nothing to do there. */
static void
update_square (MwMapTextures *self, Square *square, const guint8 *pixels, gsize stride)
{
  const gsize length = SIDE * sizeof (guint32);
  gsize equal_rows = 0;

  while (square->image != NULL && equal_rows < SIDE
         && memcmp (cairo_image_surface_get_data (square->image) + equal_rows * length,
                    pixels + equal_rows * stride, length)
                == 0)
    equal_rows++;

  square->is_valid = TRUE;
  if (equal_rows == SIDE)
    return;

  clear_square (square);
  square->image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, SIDE, SIDE);
  for (gsize y = 0; y < SIDE; y++)
    memcpy (cairo_image_surface_get_data (square->image) + y * length, pixels + y * stride, length);
  cairo_surface_mark_dirty (square->image);
  square->node = mw_node_from_image (self->widget, cairo_surface_reference (square->image),
                                     MW_VECTOR (SIDE / self->view.scale, SIDE / self->view.scale));
}

/* Paints several squares at once, because each call of the painter walks the whole solution. */
static void
paint_squares (MwMapTextures *self, MwRect area, const MwMap *map, const MwStyle *style,
               MwUnderlay *underlay)
{
  g_autoptr (cairo_surface_t) image =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, area.width * SIDE, area.height * SIDE);
  g_autoptr (cairo_t) cr = cairo_create (image);
  gsize stride = cairo_image_surface_get_stride (image);
  MwViewport view = self->view;

  view.origin = MW_VECTOR (-area.x * SIDE / view.scale, -area.y * SIDE / view.scale);
  cairo_scale (cr, view.scale, view.scale);
  mw_paint_map (cr, map, &view, style, self->cache);
  if (underlay != NULL)
    mw_underlay_paint (underlay, cr, map, &view, style);
  cairo_surface_flush (image);

  MW_FOR_EACH_CELL (at, area)
    update_square (self, get_square (self, at),
                   cairo_image_surface_get_data (image)
                       + ((at.y - area.y) * stride + (at.x - area.x) * sizeof (guint32)) * SIDE,
                   stride);
}

static void
paint_invalid_squares (MwMapTextures *self, const MwMap *map, const MwStyle *style,
                       MwUnderlay *underlay)
{
  cairo_region_t *invalid = cairo_region_create ();
  cairo_rectangle_int_t area;

  MW_FOR_EACH_CELL (at, self->range)
    if (!get_square (self, at)->is_valid)
      cairo_region_union_rectangle (invalid, &(cairo_rectangle_int_t){ at.x, at.y, 1, 1 });

  for (int i = 0; i < cairo_region_num_rectangles (invalid); i++)
    {
      cairo_region_get_rectangle (invalid, i, &area);
      paint_squares (self, MW_RECT (area.x, area.y, area.width, area.height), map, style, underlay);
    }

  cairo_region_destroy (invalid);
}

void
mw_map_textures_snapshot (MwMapTextures *self, GtkSnapshot *snapshot, const MwMap *map,
                          const MwViewport *view, const MwStyle *style, MwUnderlay *underlay)
{
  double scale = mw_viewport_get_scale (view), side = SIDE / scale;
  MwVector origin = view->origin,
           size = { gtk_widget_get_width (self->widget), gtk_widget_get_height (self->widget) };

  if (self->view.cell != view->cell || self->view.scale != scale)
    set_range (self, (MwRect){ 0 });
  self->view = (MwViewport){ view->cell, .scale = scale };

  MwRect in_sight =
      mw_rect_between (find_square (self, MW_VECTOR (-origin.x, -origin.y)),
                       find_square (self, MW_VECTOR (size.x - origin.x, size.y - origin.y)));

  set_range (self, mw_rect_intersect (in_sight, find_squares (self, mw_map_get_footprint (map))));
  paint_invalid_squares (self, map, style, underlay);

  MW_FOR_EACH_CELL (at, self->range)
    {
      gtk_snapshot_save (snapshot);
      gtk_snapshot_translate (
          snapshot, &GRAPHENE_POINT_INIT (origin.x + at.x * side, origin.y + at.y * side));
      gtk_snapshot_append_node (snapshot, get_square (self, at)->node);
      gtk_snapshot_restore (snapshot);
    }
}
