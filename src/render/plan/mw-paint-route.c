/* Paints a level's route, the places that are out of reach or a trap, and what enemies see. */

#include "mw-paint-private.h"

#include "mw-route-symbols.h"

/* In smaller cells, hatching and arcs would only be noise. */
#define MIN_DETAILED_CELL 6
#define LONGEST_JUMP 18

static guint
get_shown_heights (const MwPainting *painting)
{
  static const guint8 heights[] = {
    [MW_FLOOR_ONE] = 0x07, [MW_FLOOR_TWO] = 0x18, [MW_FLOOR_BOTH] = 0x1f
  };

  return heights[painting->style->floors.active];
}

static void
shade (const MwPainting *painting, MwPoint cell, MwRouteSymbol symbol)
{
  mw_painting_hatch (painting, cell, mw_symbol_styles[symbol].color,
                     mw_symbol_styles[symbol].weight, MW_WHITE,
                     (int) mw_symbol_styles[symbol].dashes[0]);
}

static void
shade_reach (const MwPainting *painting, const MwLevelRoute *route)
{
  guint heights = get_shown_heights (painting);

  MW_FOR_EACH_CELL (cell, painting->cells)
    {
      guint index = mw_map_index (painting->map, cell);

      if (route->stuck != NULL && (route->stuck[index] & heights) != 0)
        shade (painting, cell, MW_SYMBOL_TRAP);
      else if ((route->standable[index] & heights) != 0 && (route->reached[index] & heights) == 0)
        shade (painting, cell, MW_SYMBOL_OUT_OF_REACH);
    }
}

static inline gboolean
is_visible (const MwPainting *painting, const MwWaypoint *to)
{
  MwRect near = mw_rect_grow (painting->cells, to->skill == MW_SKILL_WALK ? 1 : LONGEST_JUMP);

  return mw_rect_contains (near, to->position.cell);
}

/* Each straight stretch on foot is one box. */
static void
draw_walks (const MwPainting *painting, const GArray *waypoints, gboolean outline)
{
  const MwWaypoint *end = &g_array_index (waypoints, MwWaypoint, waypoints->len);
  double cell = painting->view->cell;

  for (const MwWaypoint *to = &g_array_index (waypoints, MwWaypoint, 1); to < end; to++)
    {
      if (to->skill != MW_SKILL_WALK || !is_visible (painting, to))
        continue;

      MwPoint from = to[-1].position.cell;

      while (to + 1 < end && to[1].skill == MW_SKILL_WALK
             && to[1].position.height == to->position.height
             && (to[1].position.cell.x == from.x || to[1].position.cell.y == from.y))
        to++;

      MwVector a = mw_viewport_get_middle (painting->view, from),
               b = mw_viewport_get_middle (painting->view, to->position.cell);
      const MwSymbolStyle *style = &mw_symbol_styles[mw_symbol_for_move (to)];
      double half = MAX (cell < MIN_DETAILED_CELL ? 1 : 2, cell * style->weight) / 2 + outline;
      MwColor color = outline ? MW_SYMBOL_OUTLINE : style->color;

      mw_painting_add_box (painting, MIN (a.x, b.x) - half, MIN (a.y, b.y) - half,
                           MAX (a.x, b.x) + half, MAX (a.y, b.y) + half, color);
      mw_painting_fill_boxes (painting, color);
    }
}

/* A straight jump is drawn as an arc, as if it were seen from the side. */
static void
draw_jump (const MwPainting *painting, const MwWaypoint *to)
{
  MwVector a = mw_viewport_get_middle (painting->view, to[-1].position.cell),
           b = mw_viewport_get_middle (painting->view, to->position.cell);
  MwVector bulge = { (b.y - a.y) * 0.15, (a.x - b.x) * 0.15 };

  cairo_move_to (painting->cr, a.x, a.y);
  if (to->bend_count == 0)
    cairo_curve_to (painting->cr, a.x + bulge.x, a.y + bulge.y, b.x + bulge.x, b.y + bulge.y, b.x,
                    b.y);

  for (int i = 0; i < to->bend_count; i++)
    {
      MwVector bend = mw_viewport_get_middle (painting->view, to->bends[i]),
               next = i + 1 < to->bend_count
                          ? mw_viewport_get_middle (painting->view, to->bends[i + 1])
                          : b;

      if (i + 1 < to->bend_count)
        next = MW_VECTOR ((bend.x + next.x) / 2, (bend.y + next.y) / 2);
      cairo_curve_to (painting->cr, bend.x, bend.y, bend.x, bend.y, next.x, next.y);
    }

  mw_symbol_stroke (painting->cr, (MwRouteSymbol) to->skill, painting->view->cell);
}

static void
draw_things_again (const MwPainting *painting, MwRect area)
{
  MW_FOR_EACH_CELL (cell, mw_rect_intersect (area, painting->cells))
    if (mw_thing_lookup (mw_map_get (painting->map, cell)) != NULL)
      {
        MwVector middle = mw_viewport_get_middle (painting->view, cell);

        cairo_save (painting->cr);
        mw_cairo_circle (painting->cr, middle.x, middle.y, 0.46 * painting->view->cell);
        cairo_clip (painting->cr);
        mw_paint_tile (painting->cr, painting->map, painting->view, painting->style, cell,
                       mw_map_get (painting->map, cell));
        cairo_restore (painting->cr);
      }
}

static const MwLevelRoute *
get_route (const MwPainting *painting)
{
  const MwLevelRoute *route = painting->style->route;

  /* The route lags behind an edit, so it may be for a level of another size. */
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
    shade_reach (painting, route);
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

  for (guint i = 1; i < route->waypoints->len; i++)
    {
      const MwWaypoint *to = &g_array_index (route->waypoints, MwWaypoint, i);
      int rise = to->position.height - to[-1].position.height;

      if (to->skill != MW_SKILL_WALK && is_visible (painting, to))
        draw_jump (painting, to);
      if (rise != 0 && is_visible (painting, to))
        mw_symbol_paint_sign (painting->cr, rise > 0 ? MW_SYMBOL_RISE : MW_SYMBOL_DROP,
                              mw_viewport_get_middle (painting->view, to->position.cell),
                              painting->view->cell);
    }

  /* The route runs under things. */
  for (guint i = 1; i < route->waypoints->len; i++)
    {
      const MwWaypoint *to = &g_array_index (route->waypoints, MwWaypoint, i);

      if (is_visible (painting, to))
        draw_things_again (painting, i == 1 || to->skill != MW_SKILL_WALK
                                         ? mw_waypoint_get_bounds (to)
                                         : mw_rect_between (to->position.cell, to->position.cell));
    }
}
