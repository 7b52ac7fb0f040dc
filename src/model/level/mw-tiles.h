#pragma once

#include <glib.h>

/* A level's cell holds the same character as its file: either terrain or a thing. */
enum
{
  MW_TILE_VOID = '-',
  MW_TILE_EMPTY = ' ',
  MW_TILE_WALL = '#',
  MW_TILE_TERRACE = 'w',
  MW_TILE_TUNNEL = 'c',
  MW_TILE_BRIDGE = 'p',
  MW_TILE_PLATFORM = 'P',
  MW_TILE_ELEVATOR = 'e',
  MW_TILE_OBSTACLE = 'o',
  MW_TILE_TALL_OBSTACLE = 'O',
  MW_TILE_THORNS = 't',
};

/* A thing is written in lower case on Floor 1, and in upper case on Floor 2. */
enum
{
  MW_THING_START = 's',
  MW_THING_FINISH = 'f',
  MW_THING_HEALTH = 'h',
  MW_THING_SHELLS = 'd',
  MW_THING_BULLETS = 'm',
  MW_THING_LASER = 'l',
  MW_THING_GRUNT = 'g',
  MW_THING_KNIGHT = 'k',
};

typedef enum
{
  MW_FLOOR_ONE,
  MW_FLOOR_TWO,
  MW_FLOOR_BOTH
} MwFloor;
#define MW_N_FLOORS 2

/* Describes a type of terrain, or a thing that stands on it. */
typedef struct
{
  guint8 symbol;
  const char *id;
  const char *name;        /* untranslated */
  const char *description; /* untranslated */
  /* For terrain, these are the tiles that Floor 1 and Floor 2 look like when seen alone. */
  const char *slices;
  /* For terrain, these have a bit for each height in tiles. Floor 1 is at 0 and Floor 2 at 3. */
  guint8 free_heights, standing_heights;
  gboolean unique; /* whether a level has only one of this thing */
} MwTile;

/* Both tables end with a symbol of 0. */
extern const MwTile mw_terrain[];
extern const MwTile mw_things[];

/* These return NULL if @symbol is not terrain, or not a thing. */
const MwTile *mw_terrain_lookup (guint8 symbol);
const MwTile *mw_thing_lookup (guint8 symbol);
gboolean mw_tile_is_known (guint8 symbol);

/* Returns the terrain under a thing, and any other symbol unchanged. */
guint8 mw_tile_get_ground (guint8 symbol);
/* Returns what @floor shows of @symbol. Two tiles with equal slices are the same on that floor. */
guint8 mw_tile_get_slice (guint8 symbol, MwFloor floor);
MwFloor mw_thing_get_floor (guint8 symbol);
guint8 mw_thing_on_floor (guint8 symbol, MwFloor floor);

/* Returns a description such as: Elevator “e”. */
char *mw_tile_describe (guint8 symbol);
