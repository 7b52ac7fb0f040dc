#pragma once

#include "mw-level.h"

/* A map as space: each tile is a column of unit cubes, from one below Floor 1 up to the ceiling.
 * x and y are as on the plan, and z is the height above Floor 1. */

#define MW_LOWEST_CUBE (-1)
#define MW_N_CUBES 7
#define MW_ELEVATOR_TRAVEL 3.0

typedef struct
{
  MwPoint cell;
  double top;
} MwElevator;

typedef struct
{
  MwMap *tiles;      /* a level; of a maze, one tile for each spot of its lattice */
  MwKind kind;       /* of the map that it was made from */
  guint8 cubes[256]; /* for each tile, a bit for each solid cube from the lowest up */
  GArray *elevators; /* of MwElevator: those that are not at the bottom */

  double sky[3]; /* 0 to 1 */
  double fog;
  MwRect marked; /* tiles that are shown tinted */
} MwWorld;

MwWorld *mw_world_new (const MwMap *map);
void mw_world_free (MwWorld *world);

static inline guint8
mw_world_get_cubes (const MwWorld *world, MwPoint cell)
{
  return world->cubes[mw_level_get (world->tiles, cell)];
}

double mw_world_get_elevator_top (const MwWorld *world, MwPoint cell);

/* Between cells of the map and tiles of the world. */
MwPoint mw_world_tile_from_cell (const MwWorld *world, MwPoint cell);
MwPoint mw_world_cell_from_tile (const MwWorld *world, MwPoint tile);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwWorld, mw_world_free)
