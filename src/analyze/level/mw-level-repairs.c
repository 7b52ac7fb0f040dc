#include "mw-level-repairs.h"

#include "mw-level-moves.h"

/* Each try searches the whole level for a route. */
#define MAX_TRIES 30

gboolean
mw_level_lacks_way_up (const MwMap *level, const MwLevelRoute *route)
{
  MwPoint finish;

  if (route->reached == NULL || !mw_level_find_last (level, MW_THING_FINISH, &finish)
      || mw_thing_get_voxel (level, finish).height < MW_FLOOR_TWO_HEIGHT)
    return FALSE;

  for (gsize i = 0; i < mw_map_area (level); i++)
    if ((route->reached[i] & route->standable[i]) >> MW_FLOOR_TWO_HEIGHT != 0)
      return FALSE;

  return TRUE;
}

static gboolean
suits_elevator (const MwMap *level, const MwLevelRoute *route, MwPoint cell)
{
  if (mw_map_get (level, cell) != MW_TILE_EMPTY || route->reached[mw_map_index (level, cell)] == 0)
    return FALSE;

  for (MwSide side = 0; side < MW_N_SIDES; side++)
    {
      MwPoint next = mw_point_step (cell, side);

      if (mw_map_contains (level, next)
          && (route->standable[mw_map_index (level, next)] >> MW_FLOOR_TWO_HEIGHT & 1))
        return TRUE;
    }

  return FALSE;
}

static int
compare_distances (gconstpointer a, gconstpointer b, gpointer finish)
{
  return mw_point_distance (*(const MwPoint *) a, *(MwPoint *) finish)
         - mw_point_distance (*(const MwPoint *) b, *(MwPoint *) finish);
}

gboolean
mw_repair_add_elevator (MwMap *level, MwProgress *progress, GError **error)
{
  g_autoptr (MwLevelRoute) route = mw_level_route_new (level, progress, error);
  g_autoptr (GArray) places = mw_cell_list_new ();
  g_autoptr (MwMap) trial = mw_map_copy (level);
  MwPoint finish;

  if (route == NULL || route->reached == NULL
      || !mw_level_find_last (level, MW_THING_FINISH, &finish))
    return route != NULL;

  MW_FOR_EACH_CELL (cell, mw_map_bounds (level))
    if (suits_elevator (level, route, cell))
      g_array_append_val (places, cell);
  g_array_sort_with_data (places, compare_distances, &finish);

  for (guint i = 0; i < MIN (places->len, MAX_TRIES); i++)
    {
      MwPoint place = g_array_index (places, MwPoint, i);

      mw_map_set (trial, place, MW_TILE_ELEVATOR);

      g_autoptr (MwLevelRoute) tried = mw_level_route_new (trial, progress, error);

      if (tried == NULL)
        return FALSE;
      if (tried->verdict < MW_VERDICT_NO_ROUTE)
        {
          mw_map_set (level, place, MW_TILE_ELEVATOR);
          break;
        }
      mw_map_set (trial, place, MW_TILE_EMPTY);
    }

  return TRUE;
}
