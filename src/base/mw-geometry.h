#pragma once

#include <glib.h>
#include <math.h>

typedef struct
{
  int x, y;
} MwPoint;

/* A position with fractions. Cell 0,0 spans 0,0 to 1,1. */
typedef struct
{
  double x, y;
} MwVector;

typedef struct
{
  int x, y, width, height;
} MwRect;

/* A box is a rectangle with fractions. */
typedef struct
{
  double x, y, width, height;
} MwBox;

/* The sides are in clockwise order. */
typedef enum
{
  MW_SIDE_TOP,
  MW_SIDE_RIGHT,
  MW_SIDE_BOTTOM,
  MW_SIDE_LEFT,
  MW_N_SIDES
} MwSide;

#define MW_POINT(x, y) ((MwPoint){ (x), (y) })
#define MW_VECTOR(x, y) ((MwVector){ (x), (y) })
#define MW_RECT(x, y, width, height) ((MwRect){ (x), (y), (width), (height) })
#define MW_SIDE_BIT(side) (1U << (side))

/* Visits the cells row by row. The outer loop only makes sure that @rect is evaluated once. */
#define MW_FOR_EACH_CELL(cell, rect)                                                        \
  for (MwRect cell##_area = (rect); !mw_rect_is_empty (cell##_area); cell##_area.width = 0) \
    for (MwPoint cell = { cell##_area.x, cell##_area.y };                                   \
         (cell).y < cell##_area.y + cell##_area.height; (cell) = mw_rect_next (cell##_area, cell))

/* Visits a GArray of MwPoint, which must not grow meanwhile. @point is a pointer. */
#define MW_FOR_EACH_POINT(point, points)                                     \
  for (const MwPoint *(point) = (const MwPoint *) (gpointer) (points)->data; \
       (point) != NULL && (point) < &g_array_index ((points), MwPoint, (points)->len); (point)++)

static inline GArray *
mw_cell_list_new (void)
{
  return g_array_new (FALSE, FALSE, sizeof (MwPoint));
}

static inline gboolean
mw_point_equal (MwPoint a, MwPoint b)
{
  return a.x == b.x && a.y == b.y;
}

static inline MwPoint
mw_point_add (MwPoint a, MwPoint b)
{
  return MW_POINT (a.x + b.x, a.y + b.y);
}

static inline MwPoint
mw_point_subtract (MwPoint a, MwPoint b)
{
  return MW_POINT (a.x - b.x, a.y - b.y);
}

static inline MwPoint
mw_point_step (MwPoint point, MwSide side)
{
  return MW_POINT (point.x + (side == MW_SIDE_RIGHT) - (side == MW_SIDE_LEFT),
                   point.y + (side == MW_SIDE_BOTTOM) - (side == MW_SIDE_TOP));
}

static inline MwPoint
mw_point_advance (MwPoint point, MwSide side, int steps)
{
  MwPoint step = mw_point_step (MW_POINT (0, 0), side);

  return MW_POINT (point.x + steps * step.x, point.y + steps * step.y);
}

/* Returns the Manhattan distance. */
static inline int
mw_point_distance (MwPoint a, MwPoint b)
{
  return ABS (a.x - b.x) + ABS (a.y - b.y);
}

/* Unlike hypot(), these two give the same bits on every system. */
static inline double
mw_vector_length (MwVector vector)
{
  return sqrt (vector.x * vector.x + vector.y * vector.y);
}

static inline double
mw_vector_distance (MwVector a, MwVector b)
{
  return sqrt ((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));
}

/* Returns the point that is @share of the way from @a to @b. */
static inline MwVector
mw_vector_mix (MwVector a, MwVector b, double share)
{
  return MW_VECTOR (a.x + (b.x - a.x) * share, a.y + (b.y - a.y) * share);
}

static inline MwVector
mw_vector_advance (MwVector from, MwVector direction, double times)
{
  return MW_VECTOR (from.x + direction.x * times, from.y + direction.y * times);
}

static inline MwBox
mw_box_between (MwVector a, MwVector b)
{
  return (MwBox){ MIN (a.x, b.x), MIN (a.y, b.y), fabs (a.x - b.x), fabs (a.y - b.y) };
}

static inline gboolean
mw_box_contains (MwBox box, MwVector point)
{
  return point.x >= box.x && point.x <= box.x + box.width && point.y >= box.y
         && point.y <= box.y + box.height;
}

static inline MwSide
mw_side_opposite (MwSide side)
{
  return (side + 2) % MW_N_SIDES;
}

/* Returns the lowest side in @sides, a mask of MW_SIDE_BIT() that must not be 0. */
static inline MwSide
mw_sides_get_first (guint sides)
{
  static const guint8 firsts[16] = { 0, 0, 1, 0, 2, 0, 1, 0, 3, 0, 1, 0, 2, 0, 1, 0 };

  return firsts[sides];
}

static inline gboolean
mw_side_is_vertical (MwSide side)
{
  return side == MW_SIDE_LEFT || side == MW_SIDE_RIGHT;
}

static inline gboolean
mw_rect_is_empty (MwRect rect)
{
  return rect.width <= 0 || rect.height <= 0;
}

static inline gsize
mw_rect_area (MwRect rect)
{
  return mw_rect_is_empty (rect) ? 0 : (gsize) rect.width * rect.height;
}

static inline MwPoint
mw_rect_corner (MwRect rect)
{
  return MW_POINT (rect.x, rect.y);
}

/* Returns the middle cell. For an even size, it is right of or below the centre. */
static inline MwPoint
mw_rect_middle (MwRect rect)
{
  return MW_POINT (rect.x + rect.width / 2, rect.y + rect.height / 2);
}

/* Returns the square that extends @reach cells from @cell in each direction. */
static inline MwRect
mw_rect_around (MwPoint cell, int reach)
{
  return MW_RECT (cell.x - reach, cell.y - reach, 2 * reach + 1, 2 * reach + 1);
}

static inline MwRect
mw_rect_grow (MwRect rect, int margin)
{
  return MW_RECT (rect.x - margin, rect.y - margin, rect.width + 2 * margin,
                  rect.height + 2 * margin);
}

static inline gboolean
mw_rect_equal (MwRect a, MwRect b)
{
  return a.x == b.x && a.y == b.y && a.width == b.width && a.height == b.height;
}

static inline gboolean
mw_rect_contains (MwRect rect, MwPoint point)
{
  return point.x >= rect.x && point.x < rect.x + rect.width && point.y >= rect.y
         && point.y < rect.y + rect.height;
}

static inline gboolean
mw_rect_encloses (MwRect outer, MwRect inner)
{
  return inner.x >= outer.x && inner.x + inner.width <= outer.x + outer.width && inner.y >= outer.y
         && inner.y + inner.height <= outer.y + outer.height;
}

static inline MwRect
mw_rect_move (MwRect rect, MwPoint offset)
{
  return MW_RECT (rect.x + offset.x, rect.y + offset.y, rect.width, rect.height);
}

/* Returns the position of @cell among the cells of @rect, counted row by row. */
static inline gsize
mw_rect_index (MwRect rect, MwPoint cell)
{
  return (gsize) (cell.y - rect.y) * rect.width + (cell.x - rect.x);
}

static inline MwPoint
mw_rect_next (MwRect rect, MwPoint cell)
{
  return cell.x + 1 < rect.x + rect.width ? MW_POINT (cell.x + 1, cell.y)
                                          : MW_POINT (rect.x, cell.y + 1);
}

/* These convert to and from the untranslated names that files and flags use. */
const char *mw_side_to_string (MwSide side);
gboolean mw_side_from_string (const char *name, MwSide *side);

MwPoint mw_vector_to_cell (MwVector position);

/* Both corners are inside the result. */
MwRect mw_rect_between (MwPoint a, MwPoint b);
/* An empty rectangle adds nothing, wherever it lies. */
MwRect mw_rect_union (MwRect a, MwRect b);
MwRect mw_rect_intersect (MwRect a, MwRect b);
/* Returns the point of @rect, which must not be empty, that is nearest to @point. */
MwPoint mw_rect_clamp (MwRect rect, MwPoint point);
/* Moves @rect by the shortest distance into @bounds, in which it must fit. */
MwRect mw_rect_push_inside (MwRect rect, MwRect bounds);
