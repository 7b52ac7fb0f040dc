/* The search takes away all ground in a band of distances from the start, which cuts the route.
 * Whatever still reaches the finish has jumped over that band. */

#include "mw-level-shortcut.h"

#include <math.h>

/* A shortcut saves at least this share of the route, and at least this many tiles. */
#define MIN_SAVING 0.4
#define MIN_SAVED_TILES 15

/* These are shares of the distance from the start to the finish. The widest band comes first. */
static const struct
{
  double from, to;
} bands[] = { { 0.15, 0.85 }, { 0.05, 0.45 }, { 0.2, 0.6 }, { 0.35, 0.75 }, { 0.55, 0.95 } };

static double
measure (const GArray *waypoints)
{
  double length = 0;

  for (guint i = 1; i < waypoints->len; i++)
    {
      const MwWaypoint *to = &g_array_index (waypoints, MwWaypoint, i);
      MwPoint from = to[-1].position.cell;

      for (int bend = 0; bend <= to->bend_count; bend++)
        {
          MwPoint next = bend < to->bend_count ? to->bends[bend] : to->position.cell;

          length += hypot (next.x - from.x, next.y - from.y);
          from = next;
        }
    }

  return length;
}

/* Returns the way to the finish that has no ground with @moves from @first to @last. */
static GArray *
find_way_over (const MwMap *level, const GArray *route, const guint32 *moves, guint32 first,
               guint32 last, MwProgress *progress)
{
  MwVoxel start = g_array_index (route, MwWaypoint, 0).position,
          finish = g_array_index (route, MwWaypoint, route->len - 1).position;
  g_autofree guint8 *standable = mw_level_list_standable (level);

  for (gsize i = 0; i < mw_map_area (level); i++)
    if (moves[i] >= first && moves[i] <= last)
      standable[i] = 0;

  g_autoptr (MwLevelSearch) search =
      mw_level_search_new (level, standable, start, MW_SEARCH_FORWARDS);

  mw_level_search_run (search, MW_SKILL_CHAINED_BLASTS, &finish, progress, NULL);
  return mw_level_search_trace (search, finish);
}

static MwPoint
find_take_off (const GArray *waypoints, MwSkill intended)
{
  const MwWaypoint *to = &g_array_index (waypoints, MwWaypoint, 1);

  while (to->skill <= intended)
    to++;

  return to[-1].position.cell;
}

MwShortcut *
mw_level_find_shortcut (const MwMap *level, const GArray *route, MwProgress *progress)
{
  MwSkill intended = mw_route_get_skill (route);
  double length = measure (route);

  if (length < MIN_SAVED_TILES || intended == MW_SKILL_CHAINED_BLASTS)
    return NULL;

  g_autofree guint32 *moves =
      mw_level_count_moves (level, g_array_index (route, MwWaypoint, 0).position, intended);
  guint32 total =
      moves[mw_map_index (level, g_array_index (route, MwWaypoint, route->len - 1).position.cell)];
  MwShortcut *best = NULL;

  for (guint i = 0; i < G_N_ELEMENTS (bands); i++)
    {
      /* The start has 1 move, and must stay. */
      g_autoptr (GArray) way =
          find_way_over (level, route, moves, 2 + (guint32) (bands[i].from * total),
                         (guint32) (bands[i].to * (total - 1)), progress);
      double saved = length - measure (way);

      if (mw_route_get_skill (way) <= intended || saved < MAX (MIN_SAVING * length, MIN_SAVED_TILES)
          || (best != NULL && saved / length <= best->saving))
        continue;

      g_clear_pointer (&best, mw_shortcut_free);
      best = g_new (MwShortcut, 1);
      *best = (MwShortcut){ g_array_ref (way), find_take_off (way, intended),
                            mw_route_get_skill (way), intended, saved / length };
    }

  return best;
}

void
mw_shortcut_free (MwShortcut *shortcut)
{
  g_array_unref (shortcut->waypoints);
  g_free (shortcut);
}
