/* Closes shortcuts with curtains: walls in the void, halfway between ground that comes early on the
 * route and ground that comes much later. */

#include "mw-level-challenge.h"
#include "mw-level-route.h"
#include "mw-level-shortcut.h"

/* Neighbouring grounds get a curtain if they are more than this share of the route apart. */
static const double separations[] = { 0.5, 0.3, 0.18 };

/* Gives each void tile the moves of the nearest ground that it is connected to. */
static void
spread_over_void (const MwMap *level, guint32 *moves)
{
  g_autoptr (GArray) cells = mw_cell_list_new ();

  MW_FOR_EACH_CELL (cell, mw_map_bounds (level))
    if (moves[mw_map_index (level, cell)] != 0)
      g_array_append_val (cells, cell);

  for (guint i = 0; i < cells->len; i++)
    for (MwSide side = 0; side < MW_N_SIDES; side++)
      {
        MwPoint from = g_array_index (cells, MwPoint, i), next = mw_point_step (from, side);

        if (mw_map_contains (level, next) && mw_map_get (level, next) == MW_TILE_VOID
            && moves[mw_map_index (level, next)] == 0)
          {
            moves[mw_map_index (level, next)] = moves[mw_map_index (level, from)];
            g_array_append_val (cells, next);
          }
      }
}

static void
hang_curtains (MwMap *level, const GArray *route, double separation)
{
  g_autofree guint32 *moves = mw_level_count_moves (
      level, g_array_index (route, MwWaypoint, 0).position, mw_route_get_skill (route));
  double gap = separation * route->len;

  spread_over_void (level, moves);
  MW_FOR_EACH_CELL (cell, mw_map_bounds (level))
    if (mw_map_get (level, cell) == MW_TILE_VOID && moves[mw_map_index (level, cell)] != 0)
      MW_FOR_EACH_CELL (near, mw_rect_intersect (mw_rect_around (cell, 1), mw_map_bounds (level)))
        {
          double here = moves[mw_map_index (level, cell)],
                 there = moves[mw_map_index (level, near)];

          /* The wall goes on the earlier side, unless there is no void there. */
          if (there != 0
              && (there > here + gap
                  || (there < here - gap && mw_map_get (level, near) != MW_TILE_VOID
                      && mw_map_get (level, near) != MW_TILE_WALL)))
            mw_map_set (level, cell, MW_TILE_WALL);
        }
}

gboolean
mw_level_close_shortcuts (MwMap *level, MwProgress *progress)
{
  MwVerdict intended = MW_VERDICT_WALK;

  for (guint round = 0;; round++)
    {
      g_autoptr (MwLevelRoute) route = mw_level_route_new (level, progress, NULL);

      if (route != NULL && round == 0)
        intended = route->verdict;
      if (route == NULL || route->waypoints->len == 0 || route->verdict != intended)
        return FALSE;

      g_autoptr (MwShortcut) shortcut = mw_level_find_shortcut (level, route->waypoints, progress);

      if (shortcut == NULL || round == G_N_ELEMENTS (separations))
        return shortcut == NULL;

      hang_curtains (level, route->waypoints, separations[round]);
    }
}
