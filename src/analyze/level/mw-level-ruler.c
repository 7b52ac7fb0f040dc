#include "mw-level-ruler.h"

#include "mw-clip.h"
#include "mw-level-search.h"

#include <math.h>

/* A jump may bend around what is in its way, but not farther from the line than it is long. */
#define MARGIN 16

static gboolean
find_ground (const MwTerrain *terrain, MwVoxel *place, MwFloor floor)
{
  guint8 tile = mw_map_get (terrain->level, place->cell);
  guint heights = terrain->stands[tile];

  /* An elevator is always met at the bottom. */
  place->height = floor == MW_FLOOR_ONE || tile == MW_TILE_ELEVATOR ? g_bit_nth_lsf (heights, -1)
                                                                    : g_bit_nth_msf (heights, -1);
  return heights != 0;
}

/* Returns the standing positions on the tiles that the line touches. */
static guint8 *
list_positions (const MwTerrain *terrain, MwPoint from, MwPoint to)
{
  guint8 *mask = g_malloc0 (mw_map_area (terrain->level));
  MwPoint line = mw_point_subtract (to, from);

  MW_FOR_EACH_CELL (cell, mw_rect_between (from, to))
    if (2 * ABS ((cell.x - from.x) * line.y - (cell.y - from.y) * line.x)
        <= ABS (line.x) + ABS (line.y))
      mask[mw_map_index (terrain->level, cell)] =
          terrain->stands[mw_map_get (terrain->level, cell)];

  return mask;
}

MwMeasurement
mw_level_measure (const MwMap *level, MwPoint from, MwPoint to, MwFloor floor)
{
  MwMeasurement measurement = { hypot (to.x - from.x, to.y - from.y) };
  MwRect area =
      mw_rect_intersect (mw_rect_grow (mw_rect_between (from, to), MARGIN), mw_map_bounds (level));
  g_autoptr (MwClip) clip = mw_clip_copy (level, &MW_REGION (area));
  const MwTerrain terrain = mw_terrain_of (clip->map);
  MwVoxel origin = { mw_point_subtract (from, mw_rect_corner (area)) },
          goal = { mw_point_subtract (to, mw_rect_corner (area)) };

  measurement.has_ground =
      find_ground (&terrain, &origin, floor) && find_ground (&terrain, &goal, floor);
  if (!measurement.has_ground)
    return measurement;

  g_autofree guint8 *mask = list_positions (&terrain, origin.cell, goal.cell);
  g_autoptr (MwLevelSearch) search =
      mw_level_search_new (clip->map, mask, origin, MW_SEARCH_FORWARDS);

  mw_level_search_run (search, MW_SKILL_CHAINED_BLASTS, &goal, NULL, NULL);

  g_autoptr (GArray) route = mw_level_search_trace (search, goal);

  measurement.is_crossed = route->len > 0;
  measurement.skill = mw_route_get_skill (route);
  return measurement;
}
