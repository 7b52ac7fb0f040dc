#include "mw-glyphs.h"

#include "mw-tiles.h"

#include <math.h>

#define DARK 0x241f31

typedef struct
{
  guint8 thing;
  MwColor color;
  void (*outline) (cairo_t *cr);
  void (*emblem) (cairo_t *cr);
} Glyph;

static void
disc (cairo_t *cr)
{
  mw_cairo_circle (cr, 0, 0, 0.39);
}

static void
square (cairo_t *cr)
{
  mw_cairo_rounded (cr, -0.31, -0.31, 0.31, 0.31, 0.09);
}

static void
horned_head (cairo_t *cr)
{
  MW_CAIRO_POLYGON (cr, -0.36, -0.39, -0.13, -0.23, 0.13, -0.23, 0.36, -0.39, 0.33, 0.1, 0.14, 0.37,
                    -0.14, 0.37, -0.33, 0.1);
}

static void
helmet (cairo_t *cr)
{
  MW_CAIRO_POLYGON (cr, 0, -0.42, 0.31, -0.2, 0.31, 0.22, 0, 0.4, -0.31, 0.22, -0.31, -0.2);
}

static void
arrow (cairo_t *cr)
{
  MW_CAIRO_POLYGON (cr, 0, -0.29, 0.21, 0.21, 0, 0.1, -0.21, 0.21);
  mw_cairo_fill (cr, MW_WHITE, 1);
}

static void
flag (cairo_t *cr)
{
  mw_cairo_box (cr, -0.2, -0.22, -0.14, 0.27, MW_WHITE, 1);
  for (int row = 0; row < 3; row++)
    for (int column = 0; column < 4; column++)
      {
        double x = -0.14 + column * 0.095, y = -0.22 + row * 0.095;

        mw_cairo_box (cr, x, y, x + 0.095, y + 0.095, (row + column) % 2 ? MW_WHITE : DARK, 1);
      }
}

static void
cross (cairo_t *cr)
{
  cairo_rectangle (cr, -0.07, -0.21, 0.14, 0.42);
  cairo_rectangle (cr, -0.21, -0.07, 0.42, 0.14);
  mw_cairo_fill (cr, 0xe01b24, 1);
}

static void
shells (cairo_t *cr)
{
  for (int i = 0; i < 2; i++)
    {
      double x = -0.19 + i * 0.22;

      mw_cairo_box (cr, x, -0.2, x + 0.16, 0.07, 0xa51d2d, 1);
      mw_cairo_box (cr, x - 0.01, 0.1, x + 0.17, 0.2, DARK, 1);
    }
}

static void
bullets (cairo_t *cr)
{
  for (int i = -1; i <= 1; i++)
    {
      double x = i * 0.16;

      MW_CAIRO_POLYGON (cr, x, -0.22, x + 0.05, -0.09, x + 0.05, 0.2, x - 0.05, 0.2, x - 0.05,
                        -0.09);
    }
  mw_cairo_fill (cr, DARK, 1);
}

static void
bolt (cairo_t *cr)
{
  MW_CAIRO_POLYGON (cr, 0.09, -0.25, -0.17, 0.05, -0.02, 0.05, -0.09, 0.25, 0.17, -0.05, 0.02,
                    -0.05);
  mw_cairo_fill (cr, DARK, 1);
}

static void
scowl (cairo_t *cr)
{
  MW_CAIRO_POLYGON (cr, -0.23, -0.1, -0.04, 0, -0.07, 0.07, -0.21, 0.05);
  MW_CAIRO_POLYGON (cr, 0.23, -0.1, 0.04, 0, 0.07, 0.07, 0.21, 0.05);
  cairo_rectangle (cr, -0.1, 0.19, 0.2, 0.06);
  mw_cairo_fill (cr, MW_WHITE, 1);
}

static void
visor (cairo_t *cr)
{
  cairo_rectangle (cr, -0.22, -0.11, 0.44, 0.1);
  cairo_rectangle (cr, -0.045, -0.11, 0.09, 0.36);
  mw_cairo_fill (cr, MW_WHITE, 1);
}

static const Glyph glyphs[] = {
  { MW_THING_START, 0x1f9d5f, disc, arrow },        { MW_THING_FINISH, 0x1c71d8, disc, flag },
  { MW_THING_HEALTH, 0xfff4f2, square, cross },     { MW_THING_SHELLS, 0xffbe6f, square, shells },
  { MW_THING_BULLETS, 0xf8e45c, square, bullets },  { MW_THING_LASER, 0x7fe7f0, square, bolt },
  { MW_THING_GRUNT, 0xc01c28, horned_head, scowl }, { MW_THING_KNIGHT, 0x813d9c, helmet, visor },
};

static const Glyph *
find_glyph (guint8 thing)
{
  guint i = 0;

  while (i + 1 < G_N_ELEMENTS (glyphs)
         && glyphs[i].thing != mw_thing_on_floor (thing, MW_FLOOR_ONE))
    i++;

  return &glyphs[i];
}

void
mw_glyph_draw (cairo_t *cr, guint8 thing, double heading)
{
  const Glyph *glyph = find_glyph (thing);

  mw_cairo_enter_square (cr, MW_VECTOR (0.5, 0.5), 1);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  glyph->outline (cr);
  mw_cairo_fill_preserve (cr, glyph->color, 1);
  mw_cairo_stroke (cr, DARK, 0.9, 0.05);

  if (glyph->thing == MW_THING_START)
    cairo_rotate (cr, heading);
  glyph->emblem (cr);
  cairo_restore (cr);
}

MwColor
mw_glyph_get_color (guint8 thing)
{
  return find_glyph (thing)->color;
}

double
mw_heading_from_facing (MwVector facing)
{
  return atan2 (facing.x, -facing.y);
}
