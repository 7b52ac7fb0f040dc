/* The overlay of a level: its route, and the places that are out of reach or a trap. */

#include "mw-paint-private.h"

#include <math.h>

#define FLOOR_ONE_COLOR 0xffd21f
#define FLOOR_TWO_COLOR 0xff5fd0
#define STUCK_COLOR 0xe01b24
#define OUTLINE 0x14121c
#define MIN_SHADED_CELL 4

static MwVector
get_middle (const MwPainting *painting, MwPoint cell)
{
  return mw_view_to_pixel (painting->view, MW_VECTOR (cell.x + 0.5, cell.y + 0.5));
}

static void
shade (const MwPainting *painting, const MwLevelRoute *route)
{
  static const guint8 heights_of[] = {
    [MW_FLOOR_ONE] = 0x07, [MW_FLOOR_TWO] = 0x18, [MW_FLOOR_BOTH] = 0x1f
  };
  guint8 heights = heights_of[painting->style->floors.active];
  double half = painting->view->cell / 2;
  cairo_t *cr = painting->cr;

  MW_FOR_EACH_CELL (cell, painting->cells)
    {
      guint index = mw_map_index (painting->map, cell);
      gboolean unreached =
          (route->footings[index] & heights) != 0 && (route->reached[index] & heights) == 0;
      gboolean stuck = route->stuck != NULL && (route->stuck[index] & heights) != 0;
      MwVector at = get_middle (painting, cell);

      if (!unreached && !stuck)
        continue;

      /* One stroke for out of reach, and a cross for stuck. */
      mw_pen_box (cr, at.x - half, at.y - half, at.x + half, at.y + half,
                  stuck ? STUCK_COLOR : OUTLINE, 0.4);
      mw_pen_line (cr, at.x - half, at.y + half, at.x + half, at.y - half);
      if (stuck)
        mw_pen_line (cr, at.x - half, at.y - half, at.x + half, at.y + half);
      mw_pen_stroke (cr, MW_WHITE, 0.5, 1);
    }
}

static void
add_leg (const MwPainting *painting, const MwWaypoint *to)
{
  MwVector a = get_middle (painting, to[-1].footing.cell),
           b = get_middle (painting, to->footing.cell);
  MwVector bulge = { (b.y - a.y) * 0.3, (a.x - b.x) * 0.3 };

  cairo_move_to (painting->cr, a.x, a.y);
  if (to->jumped)
    cairo_curve_to (painting->cr, a.x + bulge.x, a.y + bulge.y, b.x + bulge.x, b.y + bulge.y, b.x,
                    b.y);
  else
    cairo_line_to (painting->cr, b.x, b.y);
}

static gboolean
is_in_sight (const MwPainting *painting, const MwWaypoint *to)
{
  return !mw_rect_is_empty (
      mw_rect_intersect (painting->cells, mw_rect_between (to[-1].footing.cell, to->footing.cell)));
}

static void
draw_legs (const MwPainting *painting, const GArray *waypoints, double width, gboolean outline)
{
  for (guint i = 1; i < waypoints->len; i++)
    {
      const MwWaypoint *to = &g_array_index (waypoints, MwWaypoint, i);
      gboolean upstairs = to->footing.height >= MW_FLOOR_TWO_HEIGHT;
      double own_width = upstairs ? 1.5 * width : width;

      if (!is_in_sight (painting, to))
        continue;

      cairo_set_dash (painting->cr, (const double[]){ 0.01, 2.2 * own_width }, to->jumped ? 2 : 0,
                      0);
      add_leg (painting, to);
      mw_pen_stroke (painting->cr,
                     outline    ? OUTLINE
                     : upstairs ? FLOOR_TWO_COLOR
                                : FLOOR_ONE_COLOR,
                     1, own_width + 2 * outline);
    }
}

/* A triangle that points up where an elevator is taken, and down where the route drops. */
static void
draw_changes_of_height (const MwPainting *painting, const GArray *waypoints, double size)
{
  for (guint i = 1; i < waypoints->len; i++)
    {
      const MwWaypoint *to = &g_array_index (waypoints, MwWaypoint, i);
      MwVector at = get_middle (painting, to->footing.cell);
      double tip = to->footing.height > to[-1].footing.height ? -size : size;

      if (to->footing.height == to[-1].footing.height || !is_in_sight (painting, to))
        continue;

      MW_PEN_POLYGON (painting->cr, at.x, at.y + tip, at.x + size, at.y - 0.7 * tip, at.x - size,
                      at.y - 0.7 * tip);
      mw_pen_color (painting->cr, MW_WHITE, 1);
      cairo_fill_preserve (painting->cr);
      mw_pen_stroke (painting->cr, OUTLINE, 1, 1.5);
    }
}

void
mw_paint_route (const MwPainting *painting)
{
  const MwLevelRoute *route = painting->style->route;
  double width = fmax (1.5, painting->view->cell * 0.1);

  /* It follows an edit a moment later. */
  if (route == NULL || route->reached == NULL || route->width != painting->map->width
      || route->height != painting->map->height)
    return;

  if (painting->view->cell >= MIN_SHADED_CELL)
    shade (painting, route);

  cairo_save (painting->cr);
  cairo_set_line_cap (painting->cr, CAIRO_LINE_CAP_ROUND);
  draw_legs (painting, route->waypoints, width, TRUE);
  draw_legs (painting, route->waypoints, width, FALSE);
  cairo_restore (painting->cr);
  draw_changes_of_height (painting, route->waypoints, fmax (4, painting->view->cell * 0.26));
}
