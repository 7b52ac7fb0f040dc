#pragma once

#include "mw-level.h"
#include "mw-random.h"

/* What the steps of making a dungeon share. The level is cut into sectors with a room in each.
 * Every room covers the middle of its sector, so neighbours can be joined in a straight line. */

/* While it is being made: neither room, corridor nor pit. */
#define MW_TILE_ROCK '?'

typedef struct
{
  MwRect area; /* inside its walls; empty where a sector has no room */
  MwFloor floor;
  guint doors; /* a bit for each side */
  int depth;   /* rooms from the first */
} MwRoom;

typedef struct
{
  MwMap *level;
  MwRandom *random;
  MwPoint sectors; /* across and down */
  MwRoom *rooms;
  MwRoom *first, *last;
} MwDungeon;

static inline gboolean
mw_dungeon_chance (MwDungeon *dungeon, guint percent)
{
  return mw_random_below (dungeon->random, 100) < percent;
}

static inline guint8
mw_room_get_ground (const MwRoom *room)
{
  return room->floor == MW_FLOOR_TWO ? MW_TILE_TERRACE : MW_TILE_EMPTY;
}

static inline void
mw_dungeon_fill (MwDungeon *dungeon, MwRect area, guint8 tile)
{
  MW_FOR_EACH_CELL (cell, area)
    mw_map_set (dungeon->level, cell, tile);
}

/* Rooms, and corridors that can be walked both ways. */
void mw_dungeon_lay_out (MwDungeon *dungeon);
/* Pits, pillars, balconies and the like. A way around the room always stays free. */
void mw_dungeon_shape_room (MwDungeon *dungeon, const MwRoom *room);
/* Start, finish, enemies and pickups. The densities are from 0 to 1. */
void mw_dungeon_populate (MwDungeon *dungeon, double enemies, double pickups);
