#pragma once

#include "mw-floors.h"
#include "mw-level.h"
#include "mw-random.h"
#include "mw-region.h"

/* The level generators shape terrain with these functions. None of them depends on how far a player
 * can jump, so a seed keeps its level when those measurements change. */

/* This placeholder marks a tile that has not been dug yet. */
#define MW_TILE_ROCK '?'

/* Returns whether one can walk on @floor of @tile. */
gboolean mw_tile_has_floor (guint8 tile, MwFloor floor);

/* A plain tile is bare ground on either floor, where a thing can be put. */
static inline gboolean
mw_tile_is_plain (guint8 tile)
{
  return tile == MW_TILE_EMPTY || tile == MW_TILE_TERRACE;
}

/* Returns whether @cell and its eight neighbours are the same plain tile, so it can be blocked. */
gboolean mw_level_is_open_ground (const MwMap *level, MwPoint cell);

void mw_level_fill (MwMap *level, MwRect area, guint8 tile);

/* Replaces each patch of plain tiles in @area below @min_size with the terrain beside it. */
void mw_level_remove_specks (MwMap *level, const MwRegion *area, guint min_size);

/* Digs tunnels and adds bridges and elevators, until one can walk both ways between any two places
 * in @area. It changes only @diggable cells, and blocks no existing path. */
void mw_level_join (MwMap *level, const MwRegion *area, const MwRegion *diggable, MwRandom *random);

/* The rock in @area becomes a wall where it borders on anything, and void elsewhere. */
void mw_level_enclose (MwMap *level, const MwRegion *area);
