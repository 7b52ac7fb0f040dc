#pragma once

#include "mw-floors.h"
#include "mw-level.h"
#include "mw-random.h"
#include "mw-region.h"

/* Terrain in the making. None of this asks how far a player can jump, so a seed keeps its level
 * whatever is learnt about that. */

/* Neither room, corridor nor pit yet. */
#define MW_TILE_ROCK '?'

/* Whether one can walk on @floor of @tile. */
gboolean mw_tile_has_floor (guint8 tile, MwFloor floor);

/* Whether a thing could be put on it. */
static inline gboolean
mw_tile_is_plain (guint8 tile)
{
  return tile == MW_TILE_EMPTY || tile == MW_TILE_TERRACE;
}

/* Whether @cell is plain and so are its eight neighbours, on its floor. Blocking it then cuts no
 * way. */
gboolean mw_level_is_open_ground (const MwMap *level, MwPoint cell);

void mw_level_fill (MwMap *level, MwRect area, guint8 tile);

/* Turns each patch of ground or terrace in @area with fewer than @least tiles into the terrain
 * beside it. */
void mw_level_remove_specks (MwMap *level, const MwRegion *area, guint least);

/* Digs tunnels and adds bridges and elevators, until one can walk both ways between any two places
 * in @area. It changes only @diggable cells, and takes no way away. */
void mw_level_join (MwMap *level, const MwRegion *area, const MwRegion *diggable, MwRandom *random);

/* The rock in @area becomes a wall where it borders on anything, and void elsewhere. */
void mw_level_enclose (MwMap *level, const MwRegion *area);
