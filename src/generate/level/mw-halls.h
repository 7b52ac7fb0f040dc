#pragma once

#include "mw-level-generator.h"

/* The files of the halls generator share this. */

typedef enum
{
  MW_HALL_BOX,
  MW_HALL_OCTAGON,
  MW_HALL_ROUND,
  MW_HALL_CROSS,
  MW_HALL_CORNER,
  MW_N_HALL_OUTLINES
} MwHallOutline;

typedef struct
{
  MwRect area; /* inside its walls */
  MwHallOutline outline;
  MwFloor floor;
  int parent, depth; /* in the tree that joins them all */
} MwHall;

typedef enum
{
  MW_CORRIDOR_PLAIN, /* with an elevator if the floors differ */
  MW_CORRIDOR_DROP,  /* ends above the lower hall */
  MW_CORRIDOR_JUMP   /* has a pit in it */
} MwCorridorKind;

gboolean mw_hall_contains (const MwHall *hall, MwPoint cell);
void mw_hall_fill (MwMap *level, const MwHall *hall, guint8 tile);
/* Adds pillars, a pit, a dais or the like, away from the walls. This may cut parts off, so call
 * mw_level_join() afterwards. */
void mw_hall_decorate (MwMap *level, const MwHall *hall, MwRandom *random);

/* Digs a corridor with at most one bend. It touches nothing else, but may cross what is on the
 * other floor. Returns FALSE if none fits. */
gboolean mw_halls_dig_corridor (MwMap *level, const MwHall *from, const MwHall *to,
                                MwCorridorKind kind, MwRandom *random);
/* Digs a closet at the end of a crawlway that starts behind a pillar. Returns FALSE if none
 * fits. */
gboolean mw_halls_dig_secret (MwMap *level, const MwHall *hall, gboolean has_loot,
                              MwRandom *random);
