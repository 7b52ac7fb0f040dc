#include "mw-dungeon.h"

#define SECTOR_SIZE 11

static MwRoom *
get_room (MwDungeon *dungeon, MwPoint sector)
{
  return mw_rect_contains (dungeon->sectors, sector)
             ? &dungeon->rooms[sector.y * dungeon->sectors.width + sector.x]
             : NULL;
}

/* Returns the slightly uneven positions of the walls that divide @length tiles into @count
 * sectors. */
static int *
random_borders (MwRandom *random, int length, int count)
{
  int *borders = g_new0 (int, count + 1);
  int slack = CLAMP (((length - 1) / count - 5) / 2, 0, 2);

  for (int i = 1; i <= count; i++)
    borders[i] =
        i * (length - 1) / count + (i < count ? mw_random_between (random, -slack, slack) : 0);

  return borders;
}

/* Picks a span that covers the middle between two borders, with room for a corridor if possible. */
static void
random_extent (MwRandom *random, const int *borders, int *start, int *length)
{
  int space = borders[1] - borders[0] - 1, middle = (borders[0] + borders[1]) / 2;
  int slack = MAX ((space - 4) / 2, 0);
  int first = borders[0] + 1 + mw_random_between (random, MIN (slack, 1), slack);
  int last = borders[1] - 1 - mw_random_between (random, MIN (slack / 2, 1), slack);

  *start = MIN (first, middle);
  *length = MAX (last, middle) - *start + 1;
}

static void
place_rooms (MwDungeon *dungeon)
{
  g_autofree int *columns =
      random_borders (dungeon->random, dungeon->level->width, dungeon->sectors.width);
  g_autofree int *rows =
      random_borders (dungeon->random, dungeon->level->height, dungeon->sectors.height);

  MW_FOR_EACH_CELL (sector, dungeon->sectors)
    {
      MwRoom *room = get_room (dungeon, sector);

      random_extent (dungeon->random, columns + sector.x, &room->area.x, &room->area.width);
      random_extent (dungeon->random, rows + sector.y, &room->area.y, &room->area.height);
      room->depth = -1;
    }
}

static void
join (MwRoom *room, MwRoom *next, MwSide side)
{
  room->doors |= MW_SIDE_BIT (side);
  next->doors |= MW_SIDE_BIT (mw_side_opposite (side));
}

/* Joins the rooms in a tree that mostly grows from its newest room, and leaves some sectors out. */
static void
grow_tree (MwDungeon *dungeon)
{
  int count = dungeon->room_count, missing = count - (count > 4 ? count / 5 : 0) - 1;
  g_autoptr (GArray) ends = g_array_new (FALSE, FALSE, sizeof (MwPoint));
  MwPoint sector = { mw_random_chance (dungeon->random, 50) * (dungeon->sectors.width - 1), 0 };

  dungeon->first = dungeon->last = &dungeon->rooms[sector.x];
  dungeon->first->depth = 0;
  g_array_append_val (ends, sector);

  for (int tries = 0; missing > 0; tries++)
    {
      gboolean branches = tries > 6 || mw_random_chance (dungeon->random, 6);
      MwSide side = mw_random_below (dungeon->random, MW_N_SIDES);

      sector = g_array_index (
          ends, MwPoint, branches ? mw_random_below (dungeon->random, ends->len) : ends->len - 1);

      MwRoom *room = get_room (dungeon, sector),
             *next = get_room (dungeon, mw_point_step (sector, side));

      if (next == NULL || next->depth >= 0)
        continue;

      join (room, next, side);
      next->depth = room->depth + 1;
      next->floor = mw_random_chance (dungeon->random, room->floor == MW_FLOOR_ONE ? 40 : 55)
                        ? !room->floor
                        : room->floor;
      if (next->depth > dungeon->last->depth)
        dungeon->last = next;

      sector = mw_point_step (sector, side);
      g_array_append_val (ends, sector);
      missing--;
      tries = -1;
    }

  dungeon->last->floor = MW_FLOOR_TWO;
}

/* A loop joins only rooms of similar depth, so that it is no shortcut to the finish. */
static void
add_loops (MwDungeon *dungeon)
{
  MW_FOR_EACH_CELL (sector, dungeon->sectors)
    for (MwSide side = MW_SIDE_RIGHT; side <= MW_SIDE_BOTTOM; side++)
      {
        MwRoom *room = get_room (dungeon, sector),
               *next = get_room (dungeon, mw_point_step (sector, side));

        if (next != NULL && room->depth > 0 && next->depth > 0
            && ABS (room->depth - next->depth) <= 3 && mw_random_chance (dungeon->random, 45))
          join (room, next, side);
      }
}

/* Picks the cell on @side of @room from which a corridor runs to @next. */
static MwPoint
random_doorway (MwDungeon *dungeon, MwRect room, MwRect next, MwSide side)
{
  gboolean across = mw_side_is_vertical (side);
  int low = across ? MAX (room.y, next.y) : MAX (room.x, next.x);
  int high = (across ? MIN (room.y + room.height, next.y + next.height)
                     : MIN (room.x + room.width, next.x + next.width))
             - 1;
  int margin = high - low >= 2;
  int along = mw_random_between (dungeon->random, low + margin, high - margin);

  return mw_rect_clamp (room, across ? MW_POINT (next.x, along) : MW_POINT (along, next.y));
}

/* A corridor from Floor 2 comes down at once, or first crosses the lower room as a bridge. If it
 * meets the elevator of another corridor, it ends there. */
static void
descend (MwDungeon *dungeon, MwPoint cell, MwRect room, MwSide side)
{
  int length = mw_side_is_vertical (side) ? room.width : room.height;

  for (int left = length >= 5 && mw_random_chance (dungeon->random, 65) ? length - 2 : 0;
       left > 0 && mw_map_get (dungeon->level, cell) != MW_TILE_ELEVATOR; left--)
    {
      mw_map_set (dungeon->level, cell, MW_TILE_BRIDGE);
      cell = mw_point_step (cell, side);
    }

  mw_map_set (dungeon->level, cell, MW_TILE_ELEVATOR);
}

/* @room must not be lower than @next. */
static void
dig_corridor (MwDungeon *dungeon, const MwRoom *room, const MwRoom *next, MwSide side)
{
  MwPoint cell = mw_point_step (random_doorway (dungeon, room->area, next->area, side), side);
  guint8 tile = mw_floor_get_ground (room->floor);

  if (mw_random_chance (dungeon->random, 65))
    tile = room->floor == MW_FLOOR_ONE   ? MW_TILE_TUNNEL
           : next->floor == MW_FLOOR_TWO ? MW_TILE_BRIDGE
                                         : tile;

  for (; !mw_rect_contains (next->area, cell); cell = mw_point_step (cell, side))
    mw_map_set (dungeon->level, cell, tile);

  if (room->floor != next->floor)
    descend (dungeon, cell, next->area, side);
}

void
mw_dungeon_lay_out (MwDungeon *dungeon)
{
  dungeon->sectors = MW_RECT (0, 0, MAX (2, (dungeon->level->width + 3) / SECTOR_SIZE),
                              MAX (2, (dungeon->level->height + 3) / SECTOR_SIZE));
  dungeon->room_count = (int) mw_rect_area (dungeon->sectors);
  dungeon->rooms = g_new0 (MwRoom, dungeon->room_count);

  place_rooms (dungeon);
  grow_tree (dungeon);
  add_loops (dungeon);

  for (MwRoom *room = dungeon->rooms; room < dungeon->rooms + dungeon->room_count; room++)
    if (room->depth >= 0)
      mw_level_fill (dungeon->level, room->area, mw_floor_get_ground (room->floor));
    else
      room->area = MW_RECT (0, 0, 0, 0);

  MW_FOR_EACH_CELL (sector, dungeon->sectors)
    for (MwSide side = 0; side < MW_N_SIDES; side++)
      {
        const MwRoom *room = get_room (dungeon, sector),
                     *next = get_room (dungeon, mw_point_step (sector, side));

        if (next != NULL && room->doors & MW_SIDE_BIT (side)
            && (room->floor != next->floor ? room->floor == MW_FLOOR_TWO : next > room))
          dig_corridor (dungeon, room, next, side);
      }
}
