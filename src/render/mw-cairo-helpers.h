#pragma once

#include "mw-color.h"
#include "mw-geometry.h"

#include <cairo.h>

void mw_cairo_color (cairo_t *cr, MwColor color, double alpha);
void mw_cairo_fill (cairo_t *cr, MwColor color, double alpha);
void mw_cairo_stroke (cairo_t *cr, MwColor color, double alpha, double width);
void mw_cairo_fill_preserve (cairo_t *cr, MwColor color, double alpha);
void mw_cairo_stroke_preserve (cairo_t *cr, MwColor color, double alpha, double width);
/* Fills a rectangle given by its edges. */
void mw_cairo_box (cairo_t *cr, double left, double top, double right, double bottom, MwColor color,
                   double alpha);

/* These add to the path. */
void mw_cairo_line (cairo_t *cr, double x1, double y1, double x2, double y2);
void mw_cairo_circle (cairo_t *cr, double x, double y, double radius);
void mw_cairo_star (cairo_t *cr, double x, double y, double radius);
void mw_cairo_rounded (cairo_t *cr, double left, double top, double right, double bottom,
                       double radius);
void mw_cairo_polygon (cairo_t *cr, const double *coordinates, gsize count);

#define MW_CAIRO_POLYGON(cr, ...)                          \
  mw_cairo_polygon ((cr), (const double[]){ __VA_ARGS__ }, \
                    sizeof ((const double[]){ __VA_ARGS__ }) / sizeof (double))

/* Calls cairo_save(), and then makes the square of @size at @corner the unit square. */
void mw_cairo_enter_square (cairo_t *cr, MwVector corner, double size);
/* Calls cairo_save(), and then turns the unit square so that its top lands on @side. */
void mw_cairo_enter_side (cairo_t *cr, MwSide side);

/* Mixes two colours quickly. The shares are out of 256, and add up to no more than that. Red and
 * blue are far enough apart to be multiplied together. */
static inline MwColor
mw_blend (MwColor color, guint share, MwColor other, guint other_share)
{
  return (((color & 0xff00ff) * share + (other & 0xff00ff) * other_share) >> 8 & 0xff00ff)
         | (((color & 0xff00) * share + (other & 0xff00) * other_share) >> 8 & 0xff00);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (cairo_t, cairo_destroy)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (cairo_surface_t, cairo_surface_destroy)
