#include "mw-dungeon.h"

#define SECTOR_SIZE 11

static MwRoom *
get_room (MwDungeon *dungeon, MwPoint sector)
{
  return mw_rect_contains (MW_RECT (0, 0, dungeon->sectors.x, dungeon->sectors.y), sector)
             ? &dungeon->rooms[sector.y * dungeon->sectors.x + sector.x]
             : NULL;
}

/* The lines of wall that part @count sectors along @length tiles, a little uneven. */
static int *
draw_borders (MwRandom *random, int length, int count)
{
  int *borders = g_new0 (int, count + 1);
  int slack = CLAMP (((length - 1) / count - 5) / 2, 0, 2);

  for (int i = 1; i <= count; i++)
    borders[i] =
        i * (length - 1) / count + (i < count ? mw_random_between (random, -slack, slack) : 0);

  return borders;
}

/* Between two borders and over their middle, with room for a corridor unless that is too tight. */
static void
draw_extent (MwRandom *random, const int *borders, int *start, int *length)
{
  int space = borders[1] - borders[0] - 1, middle = (borders[0] + borders[1]) / 2;
  int play = MAX ((space - 4) / 2, 0);
  int first = borders[0] + 1 + mw_random_between (random, MIN (play, 1), play);
  int last = borders[1] - 1 - mw_random_between (random, MIN (play / 2, 1), play);

  *start = MIN (first, middle);
  *length = MAX (last, middle) - *start + 1;
}

static void
place_rooms (MwDungeon *dungeon)
{
  g_autofree int *columns =
      draw_borders (dungeon->random, dungeon->level->width, dungeon->sectors.x);
  g_autofree int *rows = draw_borders (dungeon->random, dungeon->level->height, dungeon->sectors.y);

  MW_FOR_EACH_CELL (sector, MW_RECT (0, 0, dungeon->sectors.x, dungeon->sectors.y))
    {
      MwRoom *room = get_room (dungeon, sector);

      draw_extent (dungeon->random, columns + sector.x, &room->area.x, &room->area.width);
      draw_extent (dungeon->random, rows + sector.y, &room->area.y, &room->area.height);
      room->depth = -1;
    }
}

static void
join (MwRoom *room, MwRoom *next, MwSide side)
{
  room->doors |= MW_SIDE_BIT (side);
  next->doors |= MW_SIDE_BIT (mw_side_opposite (side));
}

/* A tree that mostly goes on from its newest room, and leaves some sectors out. */
static void
grow_tree (MwDungeon *dungeon)
{
  int count = dungeon->room_count, missing = count - (count > 4 ? count / 5 : 0) - 1;
  g_autoptr (GArray) ends = g_array_new (FALSE, FALSE, sizeof (MwPoint));
  MwPoint sector = { mw_random_chance (dungeon->random, 50) * (dungeon->sectors.x - 1), 0 };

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

/* Only between rooms that are close on the route, so that no loop is a short cut to the end. */
static void
add_loops (MwDungeon *dungeon)
{
  MW_FOR_EACH_CELL (sector, MW_RECT (0, 0, dungeon->sectors.x, dungeon->sectors.y))
    for (MwSide side = MW_SIDE_RIGHT; side <= MW_SIDE_BOTTOM; side++)
      {
        MwRoom *room = get_room (dungeon, sector),
               *next = get_room (dungeon, mw_point_step (sector, side));

        if (next != NULL && room->depth > 0 && next->depth > 0
            && ABS (room->depth - next->depth) <= 3 && mw_random_chance (dungeon->random, 45))
          join (room, next, side);
      }
}

/* The cell of @room's edge on @side from which a corridor runs to @next. */
static MwPoint
draw_doorway (MwDungeon *dungeon, MwRect room, MwRect next, MwSide side)
{
  gboolean across = mw_side_is_upright (side);
  int low = across ? MAX (room.y, next.y) : MAX (room.x, next.x);
  int high = (across ? MIN (room.y + room.height, next.y + next.height)
                     : MIN (room.x + room.width, next.x + next.width))
             - 1;
  int margin = high - low >= 2;
  int along = mw_random_between (dungeon->random, low + margin, high - margin);

  return mw_rect_clamp (room, across ? MW_POINT (next.x, along) : MW_POINT (along, next.y));
}

/* The way from above comes down at once, or first crosses the lower room as a bridge. Where a way
 * meets another's elevator, it simply ends there. */
static void
descend (MwDungeon *dungeon, MwPoint cell, MwRect room, MwSide side)
{
  int length = mw_side_is_upright (side) ? room.width : room.height;

  for (int left = length >= 5 && mw_random_chance (dungeon->random, 65) ? length - 2 : 0;
       left > 0 && mw_map_get (dungeon->level, cell) != MW_TILE_ELEVATOR; left--)
    {
      mw_map_set (dungeon->level, cell, MW_TILE_BRIDGE);
      cell = mw_point_step (cell, side);
    }

  mw_map_set (dungeon->level, cell, MW_TILE_ELEVATOR);
}

/* From @room, which is not the lower of the two. */
static void
dig_corridor (MwDungeon *dungeon, const MwRoom *room, const MwRoom *next, MwSide side)
{
  MwPoint cell = mw_point_step (draw_doorway (dungeon, room->area, next->area, side), side);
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
  dungeon->sectors = MW_POINT (MAX (2, (dungeon->level->width + 3) / SECTOR_SIZE),
                               MAX (2, (dungeon->level->height + 3) / SECTOR_SIZE));
  dungeon->room_count = dungeon->sectors.x * dungeon->sectors.y;
  dungeon->rooms = g_new0 (MwRoom, dungeon->room_count);

  place_rooms (dungeon);
  grow_tree (dungeon);
  add_loops (dungeon);

  for (MwRoom *room = dungeon->rooms; room < dungeon->rooms + dungeon->room_count; room++)
    if (room->depth >= 0)
      mw_level_fill (dungeon->level, room->area, mw_floor_get_ground (room->floor));
    else
      room->area = MW_RECT (0, 0, 0, 0);

  MW_FOR_EACH_CELL (sector, MW_RECT (0, 0, dungeon->sectors.x, dungeon->sectors.y))
    for (MwSide side = 0; side < MW_N_SIDES; side++)
      {
        const MwRoom *room = get_room (dungeon, sector),
                     *next = get_room (dungeon, mw_point_step (sector, side));

        if (next != NULL && room->doors & MW_SIDE_BIT (side)
            && (room->floor != next->floor ? room->floor == MW_FLOOR_TWO : next > room))
          dig_corridor (dungeon, room, next, side);
      }
}
