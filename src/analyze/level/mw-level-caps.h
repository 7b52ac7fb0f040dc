#pragma once

#include "mw-level.h"

/* The game builds floors and walls only for this many columns and rows, counted from the first. */
#define MW_GAME_MAX_SIDE 128

/* A cap is the game's limit on a group of things (enemies or pickups). It leaves out the rest. */
typedef struct
{
  const char *things; /* the character of each in a level's file */
  const char *name;   /* untranslated, plural */
  int limit;
} MwCap;

enum
{
  MW_CAP_GRUNTS,
  MW_CAP_KNIGHTS,
  MW_CAP_AMMO,
  MW_CAP_HEALTH,
  MW_N_CAPS
};

extern const MwCap mw_caps[MW_N_CAPS];

/* Returns an MwPoint for each thing, column by column, the order in which the game keeps them. */
GArray *mw_cap_find_things (const MwCap *cap, const MwMap *level);

/* Returns the things that the game keeps, for the caps from @first to @last. */
GArray *mw_caps_find_kept (int first, int last, const MwMap *level);
