#pragma once

#include "mw-level.h"

/* A world is a map in 3D. Each tile is a column of unit cubes, from one below Floor 1 up to the
 * ceiling. x and y are as on the plan, and z is the height above Floor 1. */

#define MW_LOWEST_CUBE (-1)
#define MW_N_CUBES 7
#define MW_ELEVATOR_TRAVEL 3.0
#define MW_MAX_PICKUPS 62 /* the caps on ammunition and health together */

typedef struct
{
  MwMap *tiles;        /* a level; a maze gets one tile for each lattice point */
  MwKind kind;         /* of the map that it was made from */
  guint8 cubes[256];   /* for each tile, a bit for each solid cube from the lowest up */
  guint8 terrain[256]; /* for each tile, its ground; void if it is unknown */
  MwRect solid_area;   /* the game lets the player fall through all else */

  MwPoint start, finish;           /* the second is off the map if there is none */
  MwPoint pickups[MW_MAX_PICKUPS]; /* those that the game keeps */
  int pickup_count;

  double sky[3]; /* 0 to 1 */
  double fog;
  MwRect marked; /* tiles that are shown tinted */
} MwWorld;

/* All of the world is solid, however large. Without a start, the player begins on the first
 * ground. */
MwWorld *mw_world_new (const MwMap *map);
void mw_world_free (MwWorld *world);

static inline guint8
mw_world_get_cubes (const MwWorld *world, MwPoint cell)
{
  return world->cubes[mw_level_get (world->tiles, cell)];
}

static inline guint8
mw_world_get_terrain (const MwWorld *world, MwPoint cell)
{
  return mw_rect_contains (world->solid_area, cell)
             ? world->terrain[mw_level_get (world->tiles, cell)]
             : MW_TILE_VOID;
}

static inline gboolean
mw_world_has_elevator (const MwWorld *world, MwPoint cell)
{
  return mw_world_get_terrain (world, cell) == MW_TILE_ELEVATOR;
}

/* Returns a bit for each height at which @cell can be stood on. */
guint mw_world_get_standing_heights (const MwWorld *world, MwPoint cell);

/* These convert between cells of the map and tiles of the world. */
MwPoint mw_world_tile_from_cell (const MwWorld *world, MwPoint cell);
MwPoint mw_world_cell_from_tile (const MwWorld *world, MwPoint tile);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwWorld, mw_world_free)
