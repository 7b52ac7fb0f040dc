/* Paints boxes straight into pixels. A screen holds tens of thousands, which are slow as paths. */

#include "mw-paint-private.h"

#include <math.h>

MwRect
mw_paint_get_clip (cairo_t *cr, const MwViewport *view, double unit)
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
mw_raster_begin (MwPainting *painting, int before, int after)
{
  MwPaintCache *cache = painting->cache;
  double cell = mw_viewport_to_device (painting->view, painting->view->cell);
  MwVector extent = mw_map_get_extent (painting->map);
  MwRect whole = { -before, -before, (int) ceil (extent.x * cell) + before + after,
                   (int) ceil (extent.y * cell) + before + after };
  MwRect area =
      mw_rect_intersect (whole, mw_paint_get_clip (painting->cr, painting->view,
                                                   1 / mw_viewport_get_scale (painting->view)));

  if (mw_rect_is_empty (area))
    return FALSE;

  if (cache->pixels == NULL || cairo_image_surface_get_width (cache->pixels) < area.width
      || cairo_image_surface_get_height (cache->pixels) < area.height)
    {
      g_clear_pointer (&cache->pixels, cairo_surface_destroy);
      cache->pixels = cairo_image_surface_create (CAIRO_FORMAT_RGB24, area.width, area.height);
    }

  cairo_surface_flush (cache->pixels);
  painting->raster =
      (MwRaster){ area, cell, (guint32 *) cairo_image_surface_get_data (cache->pixels),
                  cairo_image_surface_get_stride (cache->pixels) / 4 };
  return painting->raster.data != NULL;
}

void
mw_raster_end (MwPainting *painting)
{
  MwRect area = painting->raster.area;
  cairo_t *cr = painting->cr;

  if (g_steal_pointer (&painting->raster.data) == NULL)
    return;

  cairo_surface_mark_dirty (painting->cache->pixels);
  mw_cairo_enter_square (cr, painting->view->origin, 1 / mw_viewport_get_scale (painting->view));
  cairo_set_source_surface (cr, painting->cache->pixels, area.x, area.y);
  cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_NEAREST);
  cairo_rectangle (cr, area.x, area.y, area.width, area.height);
  cairo_fill (cr);
  cairo_restore (cr);
}

/* Returns the nearest pixel edge, along an axis on which the raster spans @length from @start. */
static inline int
snap (double position, double scale, int start, int length)
{
  /* Adding a little over a half makes all edges in the middle of a pixel go the same way. */
  double pixel = position * scale - start + 0.5001;

  return (int) CLAMP (pixel, 0, length);
}

void
mw_painting_add_box (const MwPainting *painting, double left, double top, double right,
                     double bottom, MwColor color)
{
  const MwRaster *raster = &painting->raster;

  if (raster->data == NULL)
    {
      cairo_rectangle (painting->cr, left, top, right - left, bottom - top);
      return;
    }

  MwVector origin = painting->view->origin;
  MwRect area = raster->area;
  double scale = mw_viewport_get_scale (painting->view);
  int stride = raster->stride;
  int x = snap (left - origin.x, scale, area.x, area.width),
      width = snap (right - origin.x, scale, area.x, area.width) - x;
  int y = snap (top - origin.y, scale, area.y, area.height),
      height = snap (bottom - origin.y, scale, area.y, area.height) - y;
  const guint32 four[4] = { color, color, color, color };

  for (guint32 *row = raster->data + y * stride + x; height-- > 0; row += stride)
    {
      int i = 0;

      for (; i + 4 <= width; i += 4)
        memcpy (row + i, four, sizeof four);
      for (; i < width; i++)
        row[i] = color;
    }
}

void
mw_painting_fill_boxes (const MwPainting *painting, MwColor color)
{
  if (painting->raster.data == NULL)
    mw_cairo_fill (painting->cr, color, 1);
}

static void
hatch_pixels (const MwRaster *raster, MwPoint cell, MwColor color, guint32 weight, MwColor stroke,
              int stroke_count)
{
  MwPoint corner = { (int) (cell.x * raster->cell), (int) (cell.y * raster->cell) };
  MwRect square = { corner.x, corner.y, (int) ((cell.x + 1) * raster->cell) - corner.x,
                    (int) ((cell.y + 1) * raster->cell) - corner.y };
  MwRect part = mw_rect_intersect (square, raster->area);

  for (int y = part.y; y < part.y + part.height; y++)
    {
      guint32 *row = raster->data + (y - raster->area.y) * raster->stride + part.x - raster->area.x;
      const int strokes[] = { square.x + square.width - 1 - (y - square.y) - part.x,
                              square.x + y - square.y - part.x };

      for (int x = 0; x < part.width; x++)
        row[x] = mw_blend (row[x], 256 - weight, color, weight);
      for (int i = 0; i < MIN (stroke_count, 2); i++)
        if (strokes[i] >= 0 && strokes[i] < part.width)
          row[strokes[i]] = mw_blend (row[strokes[i]], 128, stroke, 128);
    }
}

void
mw_painting_hatch (const MwPainting *painting, MwPoint cell, MwColor color, double alpha,
                   MwColor stroke, int stroke_count)
{
  if (painting->raster.data != NULL)
    {
      hatch_pixels (&painting->raster, cell, color, (guint32) (alpha * 256), stroke, stroke_count);
      return;
    }

  MwVector first = mw_viewport_to_pixel (painting->view, MW_VECTOR (cell.x, cell.y));
  MwVector last = mw_viewport_to_pixel (painting->view, MW_VECTOR (cell.x + 1, cell.y + 1));

  mw_cairo_box (painting->cr, first.x, first.y, last.x, last.y, color, alpha);
  if (stroke_count > 0)
    mw_cairo_line (painting->cr, first.x, last.y, last.x, first.y);
  if (stroke_count > 1)
    mw_cairo_line (painting->cr, first.x, first.y, last.x, last.y);
  mw_cairo_stroke (painting->cr, stroke, 0.5, 1);
}
