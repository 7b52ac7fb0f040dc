#pragma once

#include "mw-level-moves.h"

typedef struct
{
  double distance;     /* in tiles, from middle to middle */
  gboolean has_ground; /* whether the player can stand at both ends */
  gboolean is_crossed;
  MwSkill skill; /* the hardest move that is needed for that */
} MwMeasurement;

/* Asks the route search for the easiest way from @from to @to that sets foot only on the straight
 * line between them. Where a tile has ground on both floors, the upper one is meant unless @floor
 * is MW_FLOOR_ONE. */
MwMeasurement mw_level_measure (const MwMap *level, MwPoint from, MwPoint to, MwFloor floor);
