/* The overlay of a level: its route, and the places that are out of reach or a trap. */

#include "mw-paint-private.h"

#include <math.h>

#define FLOOR_ONE_COLOR 0xffd21f
#define FLOOR_TWO_COLOR 0xff5fd0
#define STUCK_COLOR 0xe01b24
#define OUTLINE 0x14121c
/* In smaller cells, hatching and arcs would only be noise. */
#define MIN_DETAILED_CELL 6

static MwVector
get_middle (const MwPainting *painting, MwPoint cell)
{
  return mw_viewport_to_pixel (painting->view, MW_VECTOR (cell.x + 0.5, cell.y + 0.5));
}

static void
shade (const MwPainting *painting, const MwLevelRoute *route)
{
  static const guint8 heights_of[] = {
    [MW_FLOOR_ONE] = 0x07, [MW_FLOOR_TWO] = 0x18, [MW_FLOOR_BOTH] = 0x1f
  };
  guint8 heights = heights_of[painting->style->floors.active];
  MW_FOR_EACH_CELL (cell, painting->cells)
    {
      guint index = mw_map_index (painting->map, cell);
      gboolean unreached =
          (route->footings[index] & heights) != 0 && (route->reached[index] & heights) == 0;
      gboolean stuck = route->stuck != NULL && (route->stuck[index] & heights) != 0;
      /* One stroke for out of reach, and a cross for stuck. */
      if (unreached || stuck)
        mw_painting_hatch (painting, cell, stuck ? STUCK_COLOR : OUTLINE, 0.4, MW_WHITE, stuck);
    }
}

static inline gboolean
is_in_sight (const MwPainting *painting, const MwWaypoint *to)
{
  MwPoint a = to[-1].footing.cell, b = to->footing.cell;
  MwRect cells = painting->cells;

  return MAX (a.x, b.x) >= cells.x && MIN (a.x, b.x) < cells.x + cells.width
         && MAX (a.y, b.y) >= cells.y && MIN (a.y, b.y) < cells.y + cells.height;
}

static gboolean
is_upstairs (const MwWaypoint *waypoint)
{
  return waypoint->footing.height >= MW_FLOOR_TWO_HEIGHT;
}

static MwColor
get_color (const MwWaypoint *to, gboolean outline)
{
  return outline ? OUTLINE : is_upstairs (to) ? FLOOR_TWO_COLOR : FLOOR_ONE_COLOR;
}

static double
get_width (const MwPainting *painting, const MwWaypoint *to, gboolean outline)
{
  double cell = painting->view->cell;

  return MAX (cell < MIN_DETAILED_CELL ? 1 : 2, cell * (is_upstairs (to) ? 0.15 : 0.1))
         + 2 * outline;
}

/* Each straight stretch on foot is one box. */
static void
draw_walks (const MwPainting *painting, const GArray *waypoints, gboolean outline)
{
  const MwWaypoint *end = &g_array_index (waypoints, MwWaypoint, waypoints->len);

  for (const MwWaypoint *to = &g_array_index (waypoints, MwWaypoint, 1); to < end; to++)
    {
      if (to->jumped || !is_in_sight (painting, to))
        continue;

      MwPoint from = to[-1].footing.cell;

      while (to + 1 < end && !to[1].jumped && to[1].footing.height == to->footing.height
             && (to[1].footing.cell.x == from.x || to[1].footing.cell.y == from.y))
        to++;

      MwVector a = get_middle (painting, from), b = get_middle (painting, to->footing.cell);
      double half = get_width (painting, to, outline) / 2;

      mw_painting_add_box (painting, MIN (a.x, b.x) - half, MIN (a.y, b.y) - half,
                           MAX (a.x, b.x) + half, MAX (a.y, b.y) + half, get_color (to, outline));
      mw_painting_fill_boxes (painting, get_color (to, outline));
    }
}

static void
draw_arcs (const MwPainting *painting, const GArray *waypoints, gboolean outline)
{
  for (guint i = 1; i < waypoints->len; i++)
    {
      const MwWaypoint *to = &g_array_index (waypoints, MwWaypoint, i);

      if (!to->jumped || !is_in_sight (painting, to))
        continue;

      MwVector a = get_middle (painting, to[-1].footing.cell),
               b = get_middle (painting, to->footing.cell);
      MwVector bulge = { (b.y - a.y) * 0.3, (a.x - b.x) * 0.3 };

      cairo_set_dash (painting->cr, (const double[]){ 0.01, 2.2 * get_width (painting, to, FALSE) },
                      2, 0);
      cairo_move_to (painting->cr, a.x, a.y);
      cairo_curve_to (painting->cr, a.x + bulge.x, a.y + bulge.y, b.x + bulge.x, b.y + bulge.y, b.x,
                      b.y);
      mw_cairo_stroke (painting->cr, get_color (to, outline), 1, get_width (painting, to, outline));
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

      MW_CAIRO_POLYGON (painting->cr, at.x, at.y + tip, at.x + size, at.y - 0.7 * tip, at.x - size,
                        at.y - 0.7 * tip);
      mw_cairo_color (painting->cr, MW_WHITE, 1);
      cairo_fill_preserve (painting->cr);
      mw_cairo_stroke (painting->cr, OUTLINE, 1, 1.5);
    }
}

static const MwLevelRoute *
get_route (const MwPainting *painting)
{
  const MwLevelRoute *route = painting->style->route;

  /* It follows an edit a moment later. */
  return (painting->style->overlays & MW_OVERLAY_LEVEL_ROUTE) && route != NULL
                 && route->reached != NULL && route->width == painting->map->width
                 && route->height == painting->map->height
             ? route
             : NULL;
}

void
mw_paint_route (const MwPainting *painting)
{
  const MwLevelRoute *route = get_route (painting);
  gboolean detailed = painting->view->cell >= MIN_DETAILED_CELL;

  if (route != NULL && detailed)
    shade (painting, route);
  for (int outline = detailed; route != NULL && route->waypoints->len > 0 && outline >= FALSE;
       outline--)
    draw_walks (painting, route->waypoints, outline);
}

void
mw_paint_jumps (const MwPainting *painting)
{
  const MwLevelRoute *route = get_route (painting);

  if (route == NULL || painting->view->cell < MIN_DETAILED_CELL)
    return;

  cairo_save (painting->cr);
  cairo_set_line_cap (painting->cr, CAIRO_LINE_CAP_ROUND);
  draw_arcs (painting, route->waypoints, TRUE);
  draw_arcs (painting, route->waypoints, FALSE);
  cairo_restore (painting->cr);
  draw_changes_of_height (painting, route->waypoints, fmax (4, painting->view->cell * 0.26));
}
