#include "mw-dungeon.h"

/* Replaces only plain ground, so that bridges and elevators stay. */
static void
put (MwDungeon *dungeon, const MwRoom *room, MwPoint cell, guint8 tile)
{
  if (mw_map_get (dungeon->level, cell) == mw_floor_get_ground (room->floor))
    mw_map_set (dungeon->level, cell, tile);
}

static void
put_corners (MwDungeon *dungeon, const MwRoom *room, MwRect area, guint8 tile)
{
  for (int corner = 0; corner < 4; corner++)
    put (dungeon, room,
         MW_POINT (area.x + corner % 2 * (area.width - 1), area.y + corner / 2 * (area.height - 1)),
         tile);
}

static MwRect
get_middle_line (MwRect area)
{
  return area.width >= area.height ? MW_RECT (area.x, area.y + area.height / 2, area.width, 1)
                                   : MW_RECT (area.x + area.width / 2, area.y, 1, area.height);
}

static void
add_pillars (MwDungeon *dungeon, const MwRoom *room, MwRect inside)
{
  put_corners (dungeon, room, inside, MW_TILE_WALL);
  if (inside.width >= 5 && inside.height >= 5)
    put (dungeon, room, mw_rect_middle (inside), MW_TILE_THORNS);
}

static void
add_pit (MwDungeon *dungeon, const MwRoom *room, MwRect inside)
{
  MwRect crossing =
      MIN (inside.width, inside.height) >= 3 ? get_middle_line (inside) : MW_RECT (0, 0, 0, 0);

  MW_FOR_EACH_CELL (cell, inside)
    if (!mw_rect_contains (crossing, cell))
      put (dungeon, room, cell, MW_TILE_VOID);
    else if (room->floor == MW_FLOOR_TWO)
      put (dungeon, room, cell, MW_TILE_BRIDGE);
}

static void
add_cover (MwDungeon *dungeon, const MwRoom *room, MwRect inside)
{
  MW_FOR_EACH_CELL (cell, inside)
    if ((cell.x - inside.x) % 2 == 0 && (cell.y - inside.y) % 2 == 0
        && mw_random_chance (dungeon->random, 70))
      put (dungeon, room, cell,
           mw_random_chance (dungeon->random, 35) ? MW_TILE_TALL_OBSTACLE : MW_TILE_OBSTACLE);
}

static void
add_thorns (MwDungeon *dungeon, const MwRoom *room, MwRect inside)
{
  put_corners (dungeon, room, inside, MW_TILE_THORNS);
}

/* Adds a raised block with an underpass, and an elevator in its corner. */
static void
add_podium (MwDungeon *dungeon, const MwRoom *room, MwRect inside)
{
  put (dungeon, room, mw_rect_corner (inside), MW_TILE_ELEVATOR);
  MW_FOR_EACH_CELL (cell, inside)
    put (dungeon, room, cell,
         mw_rect_contains (get_middle_line (inside), cell) ? MW_TILE_BRIDGE : MW_TILE_TERRACE);
}

/* Adds a terrace along a wall without a door, and returns what is left of the room. */
static MwRect
add_balcony (MwDungeon *dungeon, const MwRoom *room)
{
  MwSide side = mw_random_below (dungeon->random, MW_N_SIDES);
  MwRect rest = room->area;

  rest.width -= mw_side_is_vertical (side);
  rest.height -= !mw_side_is_vertical (side);
  rest.x += side == MW_SIDE_LEFT;
  rest.y += side == MW_SIDE_TOP;
  if (room->doors & MW_SIDE_BIT (side) || MIN (rest.width, rest.height) < 4)
    return room->area;

  MW_FOR_EACH_CELL (cell, room->area)
    if (!mw_rect_contains (rest, cell) && mw_map_get (dungeon->level, cell) != MW_TILE_EMPTY)
      return room->area;

  /* Its ends stay open, in case a corridor arrives in the corner. */
  MwRect strip =
      mw_side_is_vertical (side)
          ? MW_RECT (side == MW_SIDE_LEFT ? room->area.x : rest.x + rest.width, rest.y + 1, 1,
                     rest.height - 2)
          : MW_RECT (rest.x + 1, side == MW_SIDE_TOP ? room->area.y : rest.y + rest.height,
                     rest.width - 2, 1);

  mw_level_fill (dungeon->level, strip, MW_TILE_TERRACE);
  mw_map_set (
      dungeon->level,
      MW_POINT (strip.x - !mw_side_is_vertical (side), strip.y - mw_side_is_vertical (side)),
      MW_TILE_ELEVATOR);
  return rest;
}

void
mw_dungeon_shape_room (MwDungeon *dungeon, const MwRoom *room)
{
  static const struct
  {
    void (*add) (MwDungeon *dungeon, const MwRoom *room, MwRect inside);
    int min_side;
    gboolean upstairs_too;
  } features[] = {
    { add_pillars, 3, TRUE }, { add_pit, 2, TRUE },    { add_pit, 3, TRUE },
    { add_thorns, 3, TRUE },  { add_cover, 1, FALSE }, { add_cover, 2, FALSE },
    { add_podium, 3, FALSE },
  };
  MwRect area = room->floor == MW_FLOOR_ONE && mw_random_chance (dungeon->random, 55)
                    ? add_balcony (dungeon, room)
                    : room->area;
  MwRect inside = mw_rect_grow (area, -1);

  for (int tries = 0; tries < 3; tries++)
    {
      guint i = mw_random_below (dungeon->random, G_N_ELEMENTS (features));

      if (MIN (inside.width, inside.height) >= features[i].min_side
          && (room->floor == MW_FLOOR_ONE || features[i].upstairs_too)
          && (room != dungeon->first || features[i].add == add_cover))
        {
          features[i].add (dungeon, room, inside);
          return;
        }
    }
}
