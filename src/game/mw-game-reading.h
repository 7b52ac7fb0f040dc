#pragma once

#include "mw-level.h"

/* What Dungeon of Quake 0.1-alpha makes of a file's bytes. */

#define MW_GAME_GRID_SIDE 256

typedef enum
{
  MW_GAME_LOADS,
  MW_GAME_CRASHES_AT_THE_END, /* it looks for more where the file ends */
  MW_GAME_CRASHES_ON_SIZE
} MwGameOutcome;

typedef struct
{
  MwGameOutcome outcome;                              /* after a crash, the rest means nothing */
  int width, height;                                  /* the first can be 0 */
  guint8 cells[MW_GAME_GRID_SIDE][MW_GAME_GRID_SIDE]; /* by row; also what lies past the width */
  MwPoint marks[MW_N_ROLES]; /* start and finish; negative if there is none */
  char *next_map;            /* or NULL */
  MwVector facing;
  float sky[3], fog;
} MwGameReading;

MwGameReading *mw_game_reading_new (GBytes *bytes);
void mw_game_reading_free (MwGameReading *reading);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwGameReading, mw_game_reading_free)
