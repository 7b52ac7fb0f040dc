#pragma once

#include "mw-generator.h"
#include "mw-level-terrain.h"

/* The files of the dungeon generator share this. The level is cut into sectors with a room in each.
 * Every room covers the middle of its sector, so neighbours can be joined in a straight line. */

typedef struct
{
  MwRect area; /* inside its walls; empty where a sector has no room */
  MwFloor floor;
  guint doors; /* a bit for each side */
  int depth;   /* distance from the first room, in rooms */
} MwRoom;

typedef struct
{
  MwMap *level;
  MwRandom *random;
  MwRect sectors; /* the grid of sectors, from 0,0 */
  MwRoom *rooms;
  int room_count; /* one for each sector */
  MwRoom *first, *last;
} MwDungeon;

/* Digs the rooms, and corridors that can be walked in both directions. */
void mw_dungeon_lay_out (MwDungeon *dungeon);
/* Adds pits, pillars, balconies and the like. A path around the room always stays free. */
void mw_dungeon_shape_room (MwDungeon *dungeon, const MwRoom *room);
/* Places the start, the finish, enemies and pickups. */
void mw_dungeon_populate (MwDungeon *dungeon, MwGeneration *generation);
