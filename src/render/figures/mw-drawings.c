#include "mw-drawings.h"

#define OUTLINE 0x241f31
#define GREY 0xd5d3d8
#define PINK 0xf9c4cf
#define YELLOW 0xf9e05b
#define GOLD 0xe5b427
#define ORANGE 0xffa348
#define RED 0xf66151
#define GREEN 0x8ff0a4
#define BLUE 0xb5d5f7
#define BROWN 0xcdab8f

typedef enum
{
  END,
  OVAL,    /* the centre, the two radii and an angle in degrees */
  DOT,     /* the centre and the radius */
  POLYGON, /* the corners */
  CURVE,   /* a Bézier curve, which is only a line */
  LEAF     /* two Bézier curves that lead there and back */
} Shape;

/* A drawing is 100 units a side. No coordinate is 0, so a 0 ends a polygon's corners. */
typedef struct
{
  Shape shape;
  MwColor color;
  gint16 numbers[14];
} Part;

struct _MwDrawing
{
  const char *name;
  const Part *parts;
};

#define PARTS(...) ((const Part[]){ __VA_ARGS__, { END } })

/* clang-format off */
static const MwDrawing drawings[] = {
  { "mouse", PARTS (
    { CURVE, 0, { 22, 74, 2, 78, 2, 50, 14, 42 } },
    { OVAL, PINK, { 36, 87, 8, 4 } }, { OVAL, PINK, { 60, 87, 8, 4 } },
    { OVAL, GREY, { 44, 66, 26, 20 } }, { DOT, GREY, { 71, 29, 11 } },
    { LEAF, GREY, { 94, 57, 76, 30, 52, 32, 52, 50, 52, 68, 76, 72 } },
    { DOT, GREY, { 51, 31, 15 } }, { DOT, PINK, { 51, 31, 8 } },
    { DOT, OUTLINE, { 74, 49, 2 } }, { DOT, PINK, { 93, 57, 4 } },
    { CURVE, 0, { 83, 60, 84, 66, 86, 70, 90, 73 } }, { CURVE, 0, { 79, 60, 78, 66, 78, 71, 79, 76 } }) },
  { "cheese", PARTS (
    { POLYGON, GOLD, { 6, 50, 62, 18, 82, 26, 94, 42 } },
    { POLYGON, YELLOW, { 6, 50, 94, 42, 94, 78, 6, 86 } },
    { DOT, GOLD, { 25, 67, 7 } }, { DOT, GOLD, { 50, 58, 5 } }, { DOT, GOLD, { 74, 63, 8 } },
    { DOT, GOLD, { 52, 74, 3 } }, { OVAL, YELLOW, { 62, 33, 8, 4, -5 } }) },
  { "bee", PARTS (
    { OVAL, BLUE, { 34, 29, 12, 20, -25 } }, { OVAL, BLUE, { 54, 28, 11, 19, 15 } },
    { POLYGON, OUTLINE, { 4, 64, 18, 59, 18, 69 } }, { OVAL, YELLOW, { 45, 63, 30, 21 } },
    { LEAF, OUTLINE, { 32, 45, 24, 56, 24, 70, 32, 81, 33, 70, 33, 56 } },
    { LEAF, OUTLINE, { 50, 43, 42, 56, 42, 70, 50, 83, 51, 70, 51, 56 } },
    { CURVE, 0, { 78, 46, 78, 36, 82, 30, 88, 28 } }, { DOT, OUTLINE, { 88, 28, 2 } },
    { DOT, YELLOW, { 77, 60, 17 } }, { DOT, OUTLINE, { 82, 56, 2 } },
    { CURVE, 0, { 77, 66, 80, 71, 86, 70, 88, 66 } }) },
  { "flower", PARTS (
    { CURVE, 0, { 50, 55, 52, 70, 47, 82, 50, 97 } },
    { LEAF, GREEN, { 50, 90, 54, 74, 68, 70, 82, 72, 78, 86, 64, 92 } },
    { DOT, PINK, { 50, 17, 13 } }, { DOT, PINK, { 69, 31, 13 } }, { DOT, PINK, { 62, 53, 13 } },
    { DOT, PINK, { 38, 53, 13 } }, { DOT, PINK, { 31, 31, 13 } }, { DOT, YELLOW, { 50, 37, 12 } }) },
  { "rabbit", PARTS (
    { OVAL, MW_WHITE, { 36, 27, 9, 24, -12 } }, { OVAL, PINK, { 36, 28, 3, 15, -12 } },
    { OVAL, MW_WHITE, { 64, 27, 9, 24, 12 } }, { OVAL, PINK, { 64, 28, 3, 15, 12 } },
    { OVAL, MW_WHITE, { 50, 70, 29, 25 } }, { DOT, OUTLINE, { 39, 64, 2 } },
    { DOT, OUTLINE, { 61, 64, 2 } }, { POLYGON, PINK, { 45, 72, 55, 72, 50, 78 } },
    { CURVE, 0, { 50, 78, 49, 86, 42, 86, 39, 82 } }, { CURVE, 0, { 50, 78, 51, 86, 58, 86, 61, 82 } },
    { CURVE, 0, { 30, 74, 24, 73, 18, 73, 11, 75 } }, { CURVE, 0, { 70, 74, 76, 73, 82, 73, 89, 75 } }) },
  { "carrot", PARTS (
    { OVAL, GREEN, { 66, 19, 6, 16, 5 } }, { OVAL, GREEN, { 81, 34, 16, 6, -5 } },
    { OVAL, GREEN, { 78, 22, 7, 19, 45 } },
    { LEAF, ORANGE, { 8, 92, 18, 62, 48, 16, 67, 33, 84, 52, 38, 82 } },
    { CURVE, 0, { 40, 44, 43, 48, 46, 51, 50, 53 } }, { CURVE, 0, { 50, 67, 46, 65, 43, 63, 40, 59 } },
    { CURVE, 0, { 23, 66, 25, 69, 27, 71, 30, 73 } }) },
  { "rocket", PARTS (
    { LEAF, ORANGE, { 50, 98, 40, 88, 38, 74, 50, 72, 62, 74, 60, 88 } },
    { POLYGON, RED, { 36, 52, 20, 68, 20, 86, 38, 74 } },
    { POLYGON, RED, { 64, 52, 80, 68, 80, 86, 62, 74 } },
    { LEAF, MW_WHITE, { 50, 3, 26, 26, 28, 78, 50, 78, 72, 78, 74, 26 } },
    { CURVE, 0, { 39, 20, 46, 24, 54, 24, 61, 20 } }, { DOT, BLUE, { 50, 42, 9 } }) },
  { "planet", PARTS (
    { OVAL, YELLOW, { 50, 52, 47, 14, -20 } }, { OVAL, MW_WHITE, { 50, 51, 36, 7, -20 } },
    { DOT, BLUE, { 50, 50, 27 } },
    { LEAF, YELLOW, { 6, 68, 20, 68, 82, 48, 94, 36, 98, 58, 22, 84 } },
    { DOT, MW_WHITE, { 42, 38, 5 } }, { DOT, MW_WHITE, { 58, 41, 2 } }) },
  { "ship", PARTS (
    { CURVE, 0, { 50, 6, 50, 30, 50, 50, 50, 70 } }, { POLYGON, RED, { 50, 6, 66, 11, 50, 16 } },
    { POLYGON, MW_WHITE, { 56, 22, 86, 60, 56, 60 } }, { POLYGON, YELLOW, { 44, 28, 44, 60, 18, 60 } },
    { POLYGON, BROWN, { 8, 68, 92, 68, 76, 88, 24, 88 } },
    { CURVE, 0, { 6, 92, 20, 82, 32, 102, 50, 92 } }, { CURVE, 0, { 50, 92, 66, 82, 78, 102, 94, 92 } }) },
  { "island", PARTS (
    { LEAF, BROWN, { 54, 26, 44, 44, 40, 76, 48, 78, 58, 78, 50, 46 } },
    { LEAF, GREEN, { 54, 26, 40, 10, 20, 20, 16, 38, 28, 28, 42, 28 } },
    { LEAF, GREEN, { 54, 26, 68, 12, 88, 24, 90, 42, 78, 32, 66, 30 } },
    { LEAF, GREEN, { 54, 26, 52, 10, 66, 2, 80, 7, 70, 12, 62, 18 } },
    { LEAF, GREEN, { 54, 26, 52, 10, 40, 2, 28, 6, 38, 12, 46, 18 } },
    { LEAF, YELLOW, { 10, 90, 28, 66, 72, 66, 90, 90, 70, 94, 30, 94 } }) },
};
/* clang-format on */

const MwDrawing *
mw_drawing_find (const char *name)
{
  for (guint i = 0; i < G_N_ELEMENTS (drawings); i++)
    if (g_str_equal (drawings[i].name, name))
      return &drawings[i];

  return NULL;
}

static void
add_part (cairo_t *cr, const Part *part)
{
  const gint16 *n = part->numbers;

  if (part->shape == OVAL || part->shape == DOT)
    {
      cairo_save (cr);
      cairo_translate (cr, n[0], n[1]);
      cairo_rotate (cr, n[4] * G_PI / 180);
      cairo_scale (cr, n[2], part->shape == DOT ? n[2] : n[3]);
      mw_cairo_circle (cr, 0, 0, 1);
      cairo_restore (cr);
      return;
    }

  cairo_move_to (cr, n[0], n[1]);
  for (guint i = 2; part->shape == POLYGON && i < G_N_ELEMENTS (part->numbers) && n[i] != 0; i += 2)
    cairo_line_to (cr, n[i], n[i + 1]);
  if (part->shape != POLYGON)
    cairo_curve_to (cr, n[2], n[3], n[4], n[5], n[6], n[7]);
  if (part->shape == LEAF)
    cairo_curve_to (cr, n[8], n[9], n[10], n[11], n[0], n[1]);
  if (part->shape != CURVE)
    cairo_close_path (cr);
}

void
mw_drawing_paint (const MwDrawing *drawing, cairo_t *cr)
{
  mw_cairo_enter_square (cr, MW_VECTOR (0, 0), 0.01);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  for (const Part *part = drawing->parts; part->shape != END; part++)
    {
      add_part (cr, part);
      if (part->shape != CURVE)
        mw_cairo_fill_preserve (cr, part->color, 1);
      mw_cairo_stroke (cr, OUTLINE, 1, 3);
    }
  cairo_restore (cr);
}
