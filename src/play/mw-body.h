#pragma once

#include "mw-floors.h"
#include "mw-world.h"

/* The player, moving by the figures of the game's source. Lengths are in tiles. */

#define MW_TIME_STEP (1.0 / 120)
#define MW_EYE_HEIGHT 0.105

typedef struct
{
  double x, y, z;
} MwPosition;

/* What is held down. The numbers are from -1 to 1. */
typedef struct
{
  double forward, right, up; /* up only counts in flight */
  double turn, tilt;
  gboolean jump, blast;
} MwControls;

typedef struct
{
  MwPosition feet;
  double heading; /* radians clockwise from up the plan */
  double pitch;   /* radians above the horizon */
  gboolean flying;
  gboolean finished;

  MwPosition velocity; /* beyond running */
  MwPosition last_ground;
  gboolean grounded, on_moving_elevator;
  double reload;     /* seconds until the next blast */
  MwPosition finish; /* x is negative if there is none */
} MwBody;

/* At the start, facing as the game would; without one, on the first ground there is. */
MwBody mw_body_at_start (const MwWorld *world);
/* On @floor of @tile if it can be stood on, else on its other floor, else flying over it. */
MwBody mw_body_at (const MwWorld *world, MwPoint tile, MwFloor floor);
/* After the world was made anew. */
void mw_body_find_finish (MwBody *body, const MwWorld *world);

void mw_body_look (MwBody *body, double turn, double tilt);
/* One MW_TIME_STEP, of the elevators too. Returns whether anything moved, or soon will. */
gboolean mw_body_step (MwBody *body, MwWorld *world, const MwControls *controls);

static inline MwPoint
mw_body_get_tile (const MwBody *body)
{
  return mw_vector_to_cell (MW_VECTOR (body->feet.x, body->feet.y));
}
