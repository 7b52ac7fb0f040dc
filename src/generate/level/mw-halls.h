#pragma once

#include "mw-level-generator.h"

/* What the steps of making halls share. */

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
/* Pillars, a pit, a dais or the like, away from its walls. What that parts must be joined
 * afterwards. */
void mw_hall_decorate (MwMap *level, const MwHall *hall, MwRandom *random);

/* A corridor with at most one bend. It touches nothing else, but may cross what is on the other
 * floor. FALSE if none was found. */
gboolean mw_halls_dig_corridor (MwMap *level, const MwHall *from, const MwHall *to,
                                MwCorridorKind kind, MwRandom *random);
/* A closet at the end of a crawlway, which starts behind a pillar. FALSE if there was no space. */
gboolean mw_halls_dig_secret (MwMap *level, const MwHall *hall, gboolean has_loot,
                              MwRandom *random);
