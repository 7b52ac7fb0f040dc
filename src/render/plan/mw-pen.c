#include "mw-pen.h"

#include "mw-grid.h"

/* Cairo's time for a stroke grows faster than the number of its lines. */
#define LINES_PER_STROKE 256
/* In a raster, a line of up to this many pixels is a hairline, and a shorter piece is skipped. */
#define HAIRLINE 1.3
#define MIN_PIECE 2.0

static inline MwVector
to_raster (const MwRaster *raster, MwVector point)
{
  return MW_VECTOR (point.x * raster->cell - raster->area.x,
                    point.y * raster->cell - raster->area.y);
}

static inline void
blend (guint32 *pixel, MwColor color, guint share)
{
  *pixel = mw_blend (*pixel, 256 - share, color, share);
}

/* Each step along the longer axis shares its ink between the two nearest pixels. */
static void
draw_hairline (const MwRaster *raster, MwVector from, MwVector to, MwColor color, double width)
{
  gboolean is_steep = fabs (to.y - from.y) > fabs (to.x - from.x);
  MwVector a = is_steep ? MW_VECTOR (from.y, from.x) : from,
           b = is_steep ? MW_VECTOR (to.y, to.x) : to;
  int length = is_steep ? raster->area.height : raster->area.width;
  int breadth = is_steep ? raster->area.width : raster->area.height;
  int along = is_steep ? raster->stride : 1, across = is_steep ? 1 : raster->stride;
  int first = (int) (MAX (MIN (a.x, b.x), 0) + 0.5),
      end = (int) (MIN (MAX (a.x, b.x), length) + 0.5);
  double slope = first < end ? (b.y - a.y) / (b.x - a.x) : 0, ink = 256 * MIN (width, 1);

  for (int i = first; i < end; i++)
    {
      double place = a.y + (i + 0.5 - a.x) * slope + 0.5;
      int second = (int) place;
      guint share = (guint) (MAX (place - second, 0) * ink);

      if (place < 0 || second > breadth)
        continue;
      if (second > 0)
        blend (raster->data + i * along + (second - 1) * across, color, (guint) ink - share);
      if (second < breadth)
        blend (raster->data + i * along + second * across, color, share);
    }
}

/* A pixel gets as much ink as its centre lies inside the line, give or take half a pixel. */
static void
draw_wide_line (const MwRaster *raster, MwVector from, MwVector to, MwColor color, double width)
{
  float reach = (float) (width + 1) / 2, dx = (float) (to.x - from.x), dy = (float) (to.y - from.y);
  float inverse = 1 / (dx * dx + dy * dy + 1e-9F);
  int left = (int) MAX (MIN (from.x, to.x) - reach + 0.5, 0),
      top = (int) MAX (MIN (from.y, to.y) - reach + 0.5, 0);
  int right = (int) MIN (MAX (from.x, to.x) + reach + 0.5, raster->area.width);
  int bottom = (int) MIN (MAX (from.y, to.y) + reach + 0.5, raster->area.height);

  for (int y = top; y < bottom; y++)
    {
      guint32 *row = raster->data + y * raster->stride;
      float down = (float) (y + 0.5 - from.y), start = (float) (0.5 - from.x);

      for (int x = left; x < right; x++)
        {
          float across = (float) x + start, share = (across * dx + down * dy) * inverse;

          share = share < 0 ? 0 : share > 1 ? 1 : share;

          float off_x = across - share * dx, off_y = down - share * dy;
          float ink = reach - sqrtf (off_x * off_x + off_y * off_y);

          blend (row + x, color, (guint) (int) (256 * (ink < 0 ? 0 : ink > 1 ? 1 : ink)));
        }
    }
}

void
mw_add_polyline (cairo_t *cr, const MwViewport *view, const MwVector *points, int count)
{
  for (int i = 0; i < count; i++)
    {
      MwVector pixel = mw_viewport_to_pixel (view, points[i]);

      (i == 0 ? cairo_move_to : cairo_line_to) (cr, pixel.x, pixel.y);
    }
}

void
mw_pen_draw (const MwVector *points, int count, gpointer pen)
{
  MwPen *self = pen;
  const MwRaster *raster = &self->painting->raster;

  if (raster->data == NULL)
    {
      mw_add_polyline (self->painting->cr, self->painting->view, points, count);
      if (++self->pending == LINES_PER_STROKE)
        mw_pen_finish (self);
      return;
    }

  double width = self->width * mw_viewport_get_scale (self->painting->view);
  MwVector from = to_raster (raster, points[0]);

  for (int i = 1; i < count; i++)
    {
      MwVector to = to_raster (raster, points[i]);

      if (i + 1 < count && fabs (to.x - from.x) + fabs (to.y - from.y) < MIN_PIECE + width)
        continue;

      (width <= HAIRLINE ? draw_hairline : draw_wide_line) (raster, from, to, self->color, width);
      from = to;
    }
}

void
mw_pen_finish (MwPen *pen)
{
  cairo_t *cr = pen->painting->cr;

  if (pen->pending == 0)
    return;

  cairo_save (cr);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  mw_cairo_stroke (cr, pen->color, 1, pen->width);
  cairo_restore (cr);
  pen->pending = 0;
}

/* Each row of pixels is filled between every two edges that cross it. */
void
mw_painting_fill_polygon (const MwPainting *painting, const MwVector *points, int count,
                          MwColor color)
{
  const MwRaster *raster = &painting->raster;
  MwVector corners[MW_MAX_OUTLINE_POINTS];
  double top = G_MAXDOUBLE, bottom = -G_MAXDOUBLE;

  if (raster->data == NULL)
    {
      mw_add_polyline (painting->cr, painting->view, points, count);
      mw_cairo_fill (painting->cr, color, 1);
      return;
    }

  for (int i = 0; i < count; i++)
    {
      corners[i] = to_raster (raster, points[i]);
      top = MIN (top, corners[i].y);
      bottom = MAX (bottom, corners[i].y);
    }

  for (int y = (int) MAX (top + 0.5, 0); y < MIN (bottom - 0.5, raster->area.height); y++)
    {
      double crossings[MW_MAX_OUTLINE_POINTS], middle = y + 0.5;
      int found = 0;

      for (int i = 0, before = count - 1; i < count; before = i++)
        {
          MwVector a = corners[before], b = corners[i];

          if ((a.y <= middle) == (b.y <= middle))
            continue;

          double x = a.x + (middle - a.y) * (b.x - a.x) / (b.y - a.y);
          int place = found++;

          for (; place > 0 && crossings[place - 1] > x; place--)
            crossings[place] = crossings[place - 1];
          crossings[place] = x;
        }

      for (int i = 0; i + 1 < found; i += 2)
        for (int x = (int) MAX (crossings[i] + 0.5, 0),
                 end = (int) MIN (crossings[i + 1] + 0.5, raster->area.width);
             x < end; x++)
          raster->data[y * raster->stride + x] = color;
    }
}
