#pragma once

#include "mw-vec3.h"
#include "mw-world.h"

/* A world's tiles are solid boxes, and this collides bodies and rays with them as the game does. */

#define MW_FRAME_RATE 60
#define MW_DT (1.0F / MW_FRAME_RATE)
#define MW_RAY_LENGTH 1e6F
#define MW_TILE_UNITS 30.0F
#define MW_FLOOR_ONE_Y (-75.0F)
#define MW_BODY_HALF_HEIGHT 2.2F
#define MW_MAX_RAISED 12

/* Lists the elevators that are not at the bottom. They sink in two seconds, so they are few. */
typedef struct
{
  int count;
  struct
  {
    MwPoint cell;
    float rise; /* from 0 to 1 */
  } each[MW_MAX_RAISED];
} MwElevators;

/* Rounds towards zero, as the game does. */
static inline MwPoint
mw_vec3_get_cell (MwVec3 position)
{
  return MW_POINT ((int) (position.x / MW_TILE_UNITS), (int) (position.z / MW_TILE_UNITS));
}

/* Returns the point over the middle of @cell, @height tiles above Floor 1. */
static inline MwVec3
mw_vec3_in_cell (MwPoint cell, float height)
{
  return MW_VEC3 (((float) cell.x + 0.5F) * MW_TILE_UNITS, MW_FLOOR_ONE_Y + height * MW_TILE_UNITS,
                  ((float) cell.y + 0.5F) * MW_TILE_UNITS);
}

float mw_elevators_get_rise (const MwElevators *elevators, MwPoint cell);
void mw_elevators_set_rise (MwElevators *elevators, MwPoint cell, float rise);
/* Returns the y of an elevator's platform. */
float mw_elevator_get_top (float rise);

/* Moves a box, of which @size is half, for one frame. It does not slide: a hit shortens @velocity,
 * leaves the box just clear, and sets @normal. Returns whether there was a hit. */
gboolean mw_solids_move (const MwWorld *world, const MwElevators *elevators, MwVec3 size,
                         MwVec3 *position, MwVec3 *velocity, MwVec3 *normal);
/* Returns whether a ray, of which @thickness is half, gets farther than @distance. @blocker is
 * the tile that stopped a similar ray, if any, which is tried first and then updated. */
gboolean mw_solids_are_clear (const MwWorld *world, const MwElevators *elevators, MwVec3 from,
                              MwVec3 direction, float thickness, float distance, MwPoint *blocker);
/* Gets where a ray enters a box, of which @size is half, and returns whether it hits that. */
gboolean mw_ray_hits_box (MwVec3 from, MwVec3 direction, MwVec3 middle, MwVec3 size,
                          float *distance);
/* Returns how far @position is above the box under it. The result is negative inside a box. */
float mw_solids_get_depth (const MwWorld *world, const MwElevators *elevators, MwVec3 position);
