#pragma once

#include <glib.h>

/* A level's cell is the character of its file. */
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

/* As written on the first floor; upper case on the second. */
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

/* Terrain, or a thing that stands on it. */
typedef struct
{
  guint8 symbol;
  const char *id;
  const char *name;        /* untranslated */
  const char *description; /* untranslated */
  /* Terrain: the tile that each floor looks like when seen alone. */
  const char *slices;
  /* Terrain: a bit for each height in tiles, Floor 1 being 0 and Floor 2 being 3. */
  guint8 free_heights, standing_heights;
  /* Things: whether a level has only one. */
  gboolean unique;
} MwTile;

/* Both end with a symbol of 0. */
extern const MwTile mw_terrain[];
extern const MwTile mw_things[];

/* NULL if @symbol is not terrain, or not a thing. */
const MwTile *mw_terrain_lookup (guint8 symbol);
const MwTile *mw_thing_lookup (guint8 symbol);
gboolean mw_tile_is_known (guint8 symbol);

/* The terrain under a thing; any other symbol is itself. */
guint8 mw_tile_get_ground (guint8 symbol);
/* What @floor shows of @symbol. Two tiles with equal slices are the same on that floor. */
guint8 mw_tile_get_slice (guint8 symbol, MwFloor floor);
MwFloor mw_thing_get_floor (guint8 symbol);
guint8 mw_thing_on_floor (guint8 symbol, MwFloor floor);

/* Such as: Elevator “e”. */
char *mw_tile_describe (guint8 symbol);
