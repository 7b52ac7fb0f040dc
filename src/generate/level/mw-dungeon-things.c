#include "mw-dungeon.h"
#include "mw-level-search.h"
#include "mw-level-things.h"

/* Returns the free cell on the room's edge that is nearest to the middle of a wall without a
 * door. */
static MwPoint
find_place_by_wall (MwDungeon *dungeon, const MwRoom *room)
{
  MwRect area = room->area, inside = mw_rect_grow (area, -1);
  MwPoint middle = mw_rect_middle (area), goal = middle, best = middle;
  int least = G_MAXINT;

  for (int side = MW_SIDE_LEFT; side >= 0; side--)
    if (!(room->doors & MW_SIDE_BIT (side)))
      goal = MW_POINT (middle.x + mw_point_step (MW_POINT (0, 0), side).x * area.width,
                       middle.y + mw_point_step (MW_POINT (0, 0), side).y * area.height);

  MW_FOR_EACH_CELL (cell, area)
    {
      int distance = mw_point_distance (cell, goal);

      if (distance < least && !mw_rect_contains (inside, cell)
          && mw_map_get (dungeon->level, cell) == mw_floor_get_ground (room->floor))
        {
          least = distance;
          best = cell;
        }
    }

  return best;
}

static GArray *
list_sites (MwDungeon *dungeon, MwPoint start)
{
  g_autofree guint32 *moves = mw_level_count_moves (
      dungeon->level, mw_thing_get_voxel (dungeon->level, start), MW_SKILL_WALK);
  GArray *sites = g_array_new (FALSE, FALSE, sizeof (MwThingSite));

  for (const MwRoom *room = dungeon->rooms; room < dungeon->rooms + dungeon->room_count; room++)
    MW_FOR_EACH_CELL (cell, room->area)
      if (mw_tile_is_plain (mw_map_get (dungeon->level, cell))
          && moves[mw_map_index (dungeon->level, cell)] != 0)
        g_array_append_vals (sites,
                             &(MwThingSite){ cell, 100 * room->depth / dungeon->last->depth }, 1);

  return sites;
}

void
mw_dungeon_populate (MwDungeon *dungeon, MwGeneration *generation)
{
  MwPoint start = find_place_by_wall (dungeon, dungeon->first);
  MwRect room = dungeon->first->area;

  mw_level_put_thing (dungeon->level, start, MW_THING_START);
  mw_level_put_thing (dungeon->level, find_place_by_wall (dungeon, dungeon->last), MW_THING_FINISH);
  if (start.y == room.y + room.height - 1)
    mw_level_set_facing (dungeon->level, MW_VECTOR (0, -1));

  g_autoptr (GArray) sites = list_sites (dungeon, start);

  mw_level_scatter_things (generation, dungeon->level, sites);
}
