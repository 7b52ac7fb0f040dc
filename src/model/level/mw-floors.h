#pragma once

#include "mw-tiles.h"

/* The editor treats a level's two floors as layers, which can be hidden and locked. */
typedef struct
{
  MwFloor active;
  gboolean hidden[MW_N_FLOORS];
  gboolean locked[MW_N_FLOORS];
} MwFloors;

#define MW_FLOORS_DEFAULT ((MwFloors){ .active = MW_FLOOR_BOTH })

static inline guint8
mw_floor_get_ground (MwFloor floor)
{
  return floor == MW_FLOOR_TWO ? MW_TILE_TERRACE : MW_TILE_EMPTY;
}

/* A rule says what a brush turns @tile into while @floor is active. */
typedef guint8 (*MwFloorRule) (guint8 tile, MwFloor floor);

guint8 mw_floor_build_wall (guint8 tile, MwFloor floor);
guint8 mw_floor_lay_deck (guint8 tile, MwFloor floor);
guint8 mw_floor_erase (guint8 tile, MwFloor floor);

/* Returns the symbol for @thing on the ground of @tile, or 0 if it cannot stand there. */
guint8 mw_thing_put_on (guint8 thing, guint8 tile);
/* Returns the floor that a thing dropped on @tile would stand on. */
MwFloor mw_floor_for_thing (guint8 tile, MwFloor active);

/* A floor is protected from edits while it is locked, and also while it is hidden. */
gboolean mw_floors_is_protected (const MwFloors *floors, MwFloor floor);
/* If turning @from into @to would change a protected floor, this returns a message that names the
 * floor. Otherwise it returns NULL. */
const char *mw_floors_check_change (const MwFloors *floors, guint8 from, guint8 to);
