#pragma once

#include "mw-generator.h"
#include "mw-level-terrain.h"

/* What the steps of making a dungeon share. The level is cut into sectors with a room in each.
 * Every room covers the middle of its sector, so neighbours can be joined in a straight line. */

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
  int room_count; /* one for each sector */
  MwRoom *first, *last;
} MwDungeon;

/* Rooms, and corridors that can be walked both ways. */
void mw_dungeon_lay_out (MwDungeon *dungeon);
/* Pits, pillars, balconies and the like. A way around the room always stays free. */
void mw_dungeon_shape_room (MwDungeon *dungeon, const MwRoom *room);
/* Start, finish, enemies and pickups. */
void mw_dungeon_populate (MwDungeon *dungeon, MwGeneration *generation);
