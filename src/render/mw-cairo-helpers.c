#include "mw-cairo-helpers.h"
#include <math.h>

void
mw_cairo_color (cairo_t *cr, MwColor color, double alpha)
{
  cairo_set_source_rgba (cr, (color >> 16 & 0xff) / 255.0, (color >> 8 & 0xff) / 255.0,
                         (color & 0xff) / 255.0, alpha);
}

void
mw_cairo_fill (cairo_t *cr, MwColor color, double alpha)
{
  mw_cairo_color (cr, color, alpha);
  cairo_fill (cr);
}

void
mw_cairo_stroke (cairo_t *cr, MwColor color, double alpha, double width)
{
  mw_cairo_color (cr, color, alpha);
  cairo_set_line_width (cr, width);
  cairo_stroke (cr);
}

void
mw_cairo_fill_preserve (cairo_t *cr, MwColor color, double alpha)
{
  mw_cairo_color (cr, color, alpha);
  cairo_fill_preserve (cr);
}

void
mw_cairo_stroke_preserve (cairo_t *cr, MwColor color, double alpha, double width)
{
  mw_cairo_color (cr, color, alpha);
  cairo_set_line_width (cr, width);
  cairo_stroke_preserve (cr);
}

void
mw_cairo_box (cairo_t *cr, double left, double top, double right, double bottom, MwColor color,
              double alpha)
{
  cairo_rectangle (cr, left, top, right - left, bottom - top);
  mw_cairo_fill (cr, color, alpha);
}

void
mw_cairo_line (cairo_t *cr, double x1, double y1, double x2, double y2)
{
  cairo_move_to (cr, x1, y1);
  cairo_line_to (cr, x2, y2);
}

void
mw_cairo_circle (cairo_t *cr, double x, double y, double radius)
{
  cairo_new_sub_path (cr);
  cairo_arc (cr, x, y, radius, 0, 2 * G_PI);
}

void
mw_cairo_star (cairo_t *cr, double x, double y, double radius)
{
  cairo_new_sub_path (cr);
  for (int i = 0; i < 10; i++)
    {
      double reach = i % 2 == 0 ? radius : 0.42 * radius;

      cairo_line_to (cr, x + reach * sin (i * G_PI / 5), y - reach * cos (i * G_PI / 5));
    }
  cairo_close_path (cr);
}

void
mw_cairo_rounded (cairo_t *cr, double left, double top, double right, double bottom, double radius)
{
  cairo_new_sub_path (cr);
  cairo_arc (cr, right - radius, top + radius, radius, -G_PI_2, 0);
  cairo_arc (cr, right - radius, bottom - radius, radius, 0, G_PI_2);
  cairo_arc (cr, left + radius, bottom - radius, radius, G_PI_2, G_PI);
  cairo_arc (cr, left + radius, top + radius, radius, G_PI, 3 * G_PI_2);
  cairo_close_path (cr);
}

void
mw_cairo_polygon (cairo_t *cr, const double *coordinates, gsize count)
{
  cairo_new_sub_path (cr);
  for (gsize i = 0; i + 1 < count; i += 2)
    cairo_line_to (cr, coordinates[i], coordinates[i + 1]);
  cairo_close_path (cr);
}

void
mw_cairo_enter_square (cairo_t *cr, MwVector corner, double size)
{
  cairo_save (cr);
  cairo_translate (cr, corner.x, corner.y);
  cairo_scale (cr, size, size);
}

void
mw_cairo_enter_side (cairo_t *cr, MwSide side)
{
  static const cairo_matrix_t turns[MW_N_SIDES] = {
    { 1, 0, 0, 1, 0, 0 }, { 0, 1, -1, 0, 1, 0 }, { -1, 0, 0, -1, 1, 1 }, { 0, -1, 1, 0, 0, 1 }
  };

  cairo_save (cr);
  cairo_transform (cr, &turns[side]);
}
