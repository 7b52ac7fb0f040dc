#pragma once

#include "mw-level.h"

/* Predicts what Dungeon of Quake 0.1-alpha loads from a file's bytes. */

#define MW_GAME_GRID_SIDE 256

typedef enum
{
  MW_GAME_LOADS,
  MW_GAME_CRASHES_AT_THE_END, /* The game reads past the end of the file. */
  MW_GAME_CRASHES_ON_SIZE
} MwGameOutcome;

typedef struct
{
  MwGameOutcome outcome; /* After a crash, the other fields are invalid. */
  int width, height;     /* The width can be 0. */
  guint8 cells[MW_GAME_GRID_SIDE]
              [MW_GAME_GRID_SIDE]; /* by row, including what lies past the width */
  MwPoint marks[MW_N_ROLES];       /* start and finish; negative if there is none */
  char *next_map;                  /* or NULL */
  MwVector facing;
  float sky[3], fog;
} MwGameReading;

MwGameReading *mw_game_reading_new (GBytes *bytes);
void mw_game_reading_free (MwGameReading *reading);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwGameReading, mw_game_reading_free)
