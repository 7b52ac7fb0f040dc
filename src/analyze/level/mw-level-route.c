#include "mw-level-route.h"

#include <glib/gi18n.h>

/* The sky is one more height. It is open above the void and above tunnels. */
#define SKY MW_N_HEIGHTS

static guint
get_air (const MwTerrain *terrain, MwPoint cell)
{
  guint8 tile = mw_level_get (terrain->level, cell);

  return terrain->free[tile]
         | (tile == MW_TILE_TUNNEL || (terrain->free[tile] != 0 && terrain->stands[tile] == 0))
               << SKY;
}

/* Returns @heights together with all heights in @air that are connected to them. */
static guint
fill_column (guint air, guint heights)
{
  heights &= air;
  for (int i = 0; i < SKY; i++)
    heights |= (heights << 1 | heights >> 1) & air;

  return heights;
}

/* Returns whether any path through the air joins the two voxels, however long it is. */
static gboolean
can_fly (const MwMap *level, MwVoxel from, MwVoxel to)
{
  MwRect area = mw_rect_grow (mw_map_bounds (level), 1);
  g_autofree guint8 *filled = g_malloc0 (mw_rect_area (area));
  g_autoptr (GArray) stack = g_array_new (FALSE, FALSE, sizeof (MwVoxel));
  const MwTerrain terrain = mw_terrain_of (level);

  /* On this stack, the height field is a mask of heights. */
  g_array_append_vals (stack, &(MwVoxel){ from.cell, 1 << from.height }, 1);

  while (stack->len > 0)
    {
      MwVoxel next = g_array_index (stack, MwVoxel, --stack->len);
      guint8 *known = &filled[(next.cell.y + 1) * area.width + next.cell.x + 1];
      guint fresh = fill_column (get_air (&terrain, next.cell), next.height & ~*known);

      *known |= fresh;
      for (MwSide side = 0; side < MW_N_SIDES && fresh != 0; side++)
        if (mw_rect_contains (area, mw_point_step (next.cell, side)))
          g_array_append_vals (stack, &(MwVoxel){ mw_point_step (next.cell, side), (int) fresh },
                               1);
    }

  return (filled[(to.cell.y + 1) * area.width + to.cell.x + 1] >> to.height & 1) != 0;
}

/* Marks the positions from which the finish cannot be reached. It leaves out those that only a
 * deliberate dive reaches, such as the ground under a bridge over a pit. */
static gboolean
find_traps (MwLevelRoute *route, const MwMap *level, MwVoxel start, MwVoxel finish,
            MwProgress *progress, GError **error)
{
  g_autoptr (MwLevelSearch) back =
      mw_level_search_new (level, route->reached, finish, MW_SEARCH_BACKWARDS);
  guint8 any = 0;

  if (!mw_level_search_run (back, MW_SKILL_CHAINED_BLASTS, NULL, progress, error))
    return FALSE;

  route->stuck = mw_level_search_dup_mask (back, FALSE);
  for (gsize i = 0; i < mw_map_area (level); i++)
    any |= route->stuck[i];
  if (any == 0)
    return TRUE;

  g_autoptr (MwLevelSearch) forwards =
      mw_level_search_new (level, route->reached, start, MW_SEARCH_LIKELY);

  if (!mw_level_search_run (forwards, MW_SKILL_CHAINED_BLASTS, NULL, progress, error))
    return FALSE;

  g_autofree guint8 *likely = mw_level_search_dup_mask (forwards, TRUE);

  for (gsize i = 0; i < mw_map_area (level); i++)
    route->stuck[i] &= likely[i];
  return TRUE;
}

static gboolean
set_verdict (MwLevelRoute *route, const MwMap *level, MwVoxel start, MwVoxel finish,
             MwProgress *progress, GError **error)
{
  if (route->waypoints->len == 0)
    {
      route->verdict = can_fly (level, start, finish) ? MW_VERDICT_NO_ROUTE : MW_VERDICT_SEALED;
      return TRUE;
    }

  route->verdict = (MwVerdict) mw_route_get_skill (route->waypoints);
  return find_traps (route, level, start, finish, progress, error);
}

MwLevelRoute *
mw_level_route_new (const MwMap *level, MwProgress *progress, GError **error)
{
  g_autoptr (MwLevelRoute) route = g_new (MwLevelRoute, 1);
  MwPoint start, finish;
  gboolean has_start = mw_level_find_last (level, MW_THING_START, &start),
           has_finish = mw_level_find_last (level, MW_THING_FINISH, &finish);

  *route = (MwLevelRoute){ has_start    ? MW_VERDICT_NO_FINISH
                           : has_finish ? MW_VERDICT_NO_START
                                        : MW_VERDICT_INCOMPLETE,
                           g_array_new (FALSE, FALSE, sizeof (MwWaypoint)), level->width,
                           level->height, mw_level_list_standable (level) };
  if (!has_start)
    return g_steal_pointer (&route);

  g_autoptr (MwLevelSearch) search = mw_level_search_new (
      level, route->standable, mw_thing_get_voxel (level, start), MW_SEARCH_FORWARDS);

  if (!mw_level_search_run (search, MW_SKILL_CHAINED_BLASTS, NULL, progress, error))
    return NULL;

  route->reached = mw_level_search_dup_mask (search, TRUE);
  if (!has_finish)
    return g_steal_pointer (&route);

  g_array_unref (route->waypoints);
  route->waypoints = mw_level_search_trace (search, mw_thing_get_voxel (level, finish));
  g_clear_pointer (&search, mw_level_search_free);
  return set_verdict (route, level, mw_thing_get_voxel (level, start),
                      mw_thing_get_voxel (level, finish), progress, error)
             ? g_steal_pointer (&route)
             : NULL;
}

void
mw_level_route_free (MwLevelRoute *route)
{
  g_array_unref (route->waypoints);
  g_free (route->standable);
  g_free (route->reached);
  g_free (route->stuck);
  g_free (route);
}

const char *
mw_verdict_get_name (MwVerdict verdict)
{
  static const char *const names[] = { "walk",           "plain-jump", "one-blast",
                                       "chained-blasts", "flight",     "sealed" };

  return verdict < MW_VERDICT_INCOMPLETE ? names[verdict] : NULL;
}

const char *
mw_verdict_describe (MwVerdict verdict)
{
  static const char *const texts[] = {
    N_ ("Can be finished on foot"),
    N_ ("Can be finished with a jump"),
    N_ ("Can be finished with a shotgun jump"),
    N_ ("Can be finished with chained shotgun jumps"),
    N_ ("No route found: the finish is out of reach"),
    N_ ("No route found: the finish is sealed off"),
    N_ ("Needs a start and a finish"),
    N_ ("Needs a start"),
    N_ ("Needs a finish"),
  };

  return _ (texts[verdict]);
}
