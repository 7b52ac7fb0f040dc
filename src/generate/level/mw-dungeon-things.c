#include "mw-dungeon.h"
#include "mw-floors.h"
#include "mw-level-caps.h"
#include "mw-level-route.h"

#include <math.h>

#define TILES_AN_ENEMY 9 /* at full density */
#define TILES_A_PICKUP 11

typedef struct
{
  MwPoint cell;
  int progress; /* along the route, in percent */
} Spot;

static gboolean
is_plain (MwDungeon *dungeon, MwPoint cell)
{
  return mw_map_get (dungeon->level, cell) == MW_TILE_EMPTY
         || mw_map_get (dungeon->level, cell) == MW_TILE_TERRACE;
}

static void
put_thing (MwDungeon *dungeon, MwPoint cell, guint8 thing)
{
  mw_map_set (dungeon->level, cell,
              mw_thing_on_floor (
                  thing, mw_floor_for_thing (mw_map_get (dungeon->level, cell), MW_FLOOR_BOTH)));
}

/* On the free ring of the room, as near as can be to the middle of a wall without a door. */
static MwPoint
find_place_of_honour (MwDungeon *dungeon, const MwRoom *room)
{
  MwRect area = room->area, inside = { area.x + 1, area.y + 1, area.width - 2, area.height - 2 };
  MwPoint middle = { area.x + area.width / 2, area.y + area.height / 2 }, goal = middle,
          best = middle;
  int least = G_MAXINT;

  for (int side = MW_SIDE_LEFT; side >= 0; side--)
    if (!(room->doors & MW_SIDE_BIT (side)))
      goal = MW_POINT (middle.x + mw_point_step (MW_POINT (0, 0), side).x * area.width,
                       middle.y + mw_point_step (MW_POINT (0, 0), side).y * area.height);

  MW_FOR_EACH_CELL (cell, area)
    {
      int distance = ABS (cell.x - goal.x) + ABS (cell.y - goal.y);

      if (distance < least && !mw_rect_contains (inside, cell)
          && mw_map_get (dungeon->level, cell) == mw_room_get_ground (room))
        {
          least = distance;
          best = cell;
        }
    }

  return best;
}

static GArray *
list_spots (MwDungeon *dungeon, MwPoint start)
{
  g_autofree guint8 *walkable =
      mw_level_find_walkable (dungeon->level, mw_footing_of_thing (dungeon->level, start));
  GArray *spots = g_array_new (FALSE, FALSE, sizeof (Spot));

  for (const MwRoom *room = dungeon->rooms;
       room < dungeon->rooms + dungeon->sectors.x * dungeon->sectors.y; room++)
    MW_FOR_EACH_CELL (cell, room->area)
      if (is_plain (dungeon, cell) && walkable[mw_map_index (dungeon->level, cell)] != 0)
        g_array_append_vals (spots, &(Spot){ cell, 100 * room->depth / dungeon->last->depth }, 1);

  return spots;
}

/* Takes a spot out of the list, the likelier the further along it is if @late. */
static gboolean
draw_spot (MwDungeon *dungeon, GArray *spots, gboolean late, Spot *spot)
{
  for (int tries = 0; tries < 50 && spots->len > 0; tries++)
    {
      guint index = mw_random_below (dungeon->random, spots->len);

      *spot = g_array_index (spots, Spot, index);
      if (!late
          || (spot->progress > 0 && mw_dungeon_chance (dungeon, 15 + spot->progress * 85 / 100)))
        {
          g_array_remove_index_fast (spots, index);
          return TRUE;
        }
    }

  return FALSE;
}

static void
add_enemies (MwDungeon *dungeon, GArray *spots, int count)
{
  int left[] = { mw_caps[MW_CAP_GRUNTS].limit, mw_caps[MW_CAP_KNIGHTS].limit };
  Spot spot;

  for (count = MIN (count, left[0] + left[1]); count > 0 && draw_spot (dungeon, spots, TRUE, &spot);
       count--)
    {
      gboolean knight =
          left[0] == 0 || (left[1] > 0 && mw_dungeon_chance (dungeon, spot.progress * 7 / 10));

      put_thing (dungeon, spot.cell, knight ? MW_THING_KNIGHT : MW_THING_GRUNT);
      left[knight]--;
    }
}

/* Health comes where it is needed, and better weapons later. */
static void
add_pickups (MwDungeon *dungeon, GArray *spots, int count)
{
  Spot spot;

  for (int i = 0; i < MIN (count * 2 / 5, mw_caps[MW_CAP_HEALTH].limit)
                  && draw_spot (dungeon, spots, TRUE, &spot);
       i++)
    put_thing (dungeon, spot.cell, MW_THING_HEALTH);

  for (int i = 0; i < MIN (count - count * 2 / 5, mw_caps[MW_CAP_AMMO].limit)
                  && draw_spot (dungeon, spots, FALSE, &spot);
       i++)
    {
      int tier = spot.progress + mw_random_between (dungeon->random, -30, 30);

      put_thing (dungeon, spot.cell,
                 tier < 40   ? MW_THING_SHELLS
                 : tier < 80 ? MW_THING_BULLETS
                             : MW_THING_LASER);
    }
}

void
mw_dungeon_populate (MwDungeon *dungeon, double enemies, double pickups)
{
  MwPoint start = find_place_of_honour (dungeon, dungeon->first);
  MwRect room = dungeon->first->area;

  put_thing (dungeon, start, MW_THING_START);
  put_thing (dungeon, find_place_of_honour (dungeon, dungeon->last), MW_THING_FINISH);
  if (start.y == room.y + room.height - 1)
    mw_level_set_facing (dungeon->level, MW_VECTOR (0, -1));

  g_autoptr (GArray) spots = list_spots (dungeon, start);
  double tiles = spots->len;

  add_pickups (dungeon, spots, (int) ceil (pickups * tiles / TILES_A_PICKUP));
  add_enemies (dungeon, spots, (int) ceil (enemies * tiles / TILES_AN_ENEMY));
}
