#include "mw-body.h"

#include "mw-level-moves.h"

#include <math.h>

/* In tiles and seconds. */
#define RUN_SPEED 2.6
#define FLY_SPEED 5.0
#define GRAVITY 7.33
#define TAKE_OFF 2.0
#define ELEVATOR_TAKE_OFF 3.6
#define ELEVATOR_SPEED (MW_ELEVATOR_TRAVEL / 1.8)
#define BLAST 2.57
#define RELOAD 0.5
#define HALF_WIDTH 0.04
#define BODY_HEIGHT 0.147
#define FALL_LIMIT (-10.0)
#define FINISH_REACH 0.29

#define TURN_SPEED 2.4 /* radians */
#define MAX_PITCH 1.5
#define TOLERANCE 1e-6

/* The floor under the feet and the roof over the head, wherever the body covers. */
typedef struct
{
  double below, above;
  gboolean blocked;
} Clearance;

static void
add_solid (Clearance *clearance, double z, double bottom, double top)
{
  if (top <= z + TOLERANCE)
    clearance->below = fmax (clearance->below, top);
  else if (bottom >= z + BODY_HEIGHT - TOLERANCE)
    clearance->above = fmin (clearance->above, bottom);
  else
    clearance->blocked = TRUE;
}

static MwRect
get_footprint (MwPosition feet)
{
  return mw_rect_between (mw_vector_to_cell (MW_VECTOR (feet.x - HALF_WIDTH, feet.y - HALF_WIDTH)),
                          mw_vector_to_cell (MW_VECTOR (feet.x + HALF_WIDTH, feet.y + HALF_WIDTH)));
}

static Clearance
measure (const MwWorld *world, MwPosition feet)
{
  Clearance clearance = { -G_MAXDOUBLE, G_MAXDOUBLE };

  MW_FOR_EACH_CELL (cell, get_footprint (feet))
    {
      for (int cube = 0; cube < MW_N_CUBES; cube++)
        if (mw_world_get_cubes (world, cell) >> cube & 1)
          add_solid (&clearance, feet.z, MW_LOWEST_CUBE + cube, MW_LOWEST_CUBE + cube + 1);
      if (mw_level_get (world->tiles, cell) == MW_TILE_ELEVATOR)
        add_solid (&clearance, feet.z, 0, mw_world_get_elevator_top (world, cell));
    }

  return clearance;
}

void
mw_body_find_finish (MwBody *body, const MwWorld *world)
{
  MwPoint cell;

  body->finish.x = -1;
  if (mw_level_find_last (world->tiles, MW_THING_FINISH, &cell))
    body->finish =
        (MwPosition){ cell.x + 0.5, cell.y + 0.5, mw_footing_of_thing (world->tiles, cell).height };
}

static guint
get_standing_heights (const MwWorld *world, MwPoint tile)
{
  const MwTile *terrain =
      mw_terrain_lookup (mw_tile_get_ground (mw_level_get (world->tiles, tile)));

  return terrain == NULL ? 0 : terrain->symbol == MW_TILE_ELEVATOR ? 1 : terrain->standing_heights;
}

/* A maze has no start direction, so the walker looks down a corridor. */
static MwVector
find_facing (const MwWorld *world, MwPoint tile)
{
  for (MwSide side = 0; side < MW_N_SIDES && world->kind == MW_KIND_MAZE; side++)
    if (mw_level_get (world->tiles, mw_point_step (tile, side)) == MW_TILE_EMPTY)
      return MW_VECTOR (mw_point_step (tile, side).x - tile.x,
                        mw_point_step (tile, side).y - tile.y);

  return mw_level_get_facing (world->tiles);
}

MwBody
mw_body_at (const MwWorld *world, MwPoint tile, MwFloor floor)
{
  guint heights = get_standing_heights (world, tile);
  MwVector facing = find_facing (world, tile);
  MwBody body = { { tile.x + 0.5, tile.y + 0.5, MW_FLOOR_TWO_HEIGHT + 0.5 },
                  atan2 (facing.x, -facing.y),
                  .flying = heights == 0 };

  if (heights != 0)
    body.feet.z = floor == MW_FLOOR_ONE ? g_bit_nth_lsf (heights, -1) : g_bit_nth_msf (heights, -1);

  body.last_ground = body.feet;
  body.grounded = !body.flying;
  mw_body_find_finish (&body, world);
  return body;
}

MwBody
mw_body_at_start (const MwWorld *world)
{
  MwPoint start;

  if (mw_level_find_last (world->tiles, MW_THING_START, &start))
    return mw_body_at (world, start, MW_FLOOR_ONE);

  MW_FOR_EACH_CELL (tile, mw_map_bounds (world->tiles))
    if (get_standing_heights (world, tile) != 0)
      return mw_body_at (world, tile, MW_FLOOR_ONE);

  return mw_body_at (world, MW_POINT (0, 0), MW_FLOOR_ONE);
}

void
mw_body_look (MwBody *body, double turn, double tilt)
{
  body->heading = remainder (body->heading + turn, 2 * G_PI);
  body->pitch = CLAMP (body->pitch + tilt, -MAX_PITCH, MAX_PITCH);
}

static gboolean
stands_on (const MwBody *body, const MwWorld *world, MwPoint cell)
{
  return body->grounded && !body->flying && mw_rect_contains (get_footprint (body->feet), cell)
         && fabs (body->feet.z - mw_world_get_elevator_top (world, cell)) < 2 * TOLERANCE;
}

/* An elevator rises while it is stood on, and sinks otherwise. Returns whether one moved. */
static gboolean
run_elevators (MwBody *body, MwWorld *world)
{
  MwPoint tile = mw_body_get_tile (body);
  gboolean moved = FALSE;

  if (mw_level_get (world->tiles, tile) == MW_TILE_ELEVATOR
      && mw_world_get_elevator_top (world, tile) == 0 && stands_on (body, world, tile))
    g_array_append_vals (world->elevators, &(MwElevator){ tile, 0 }, 1);

  body->on_moving_elevator = FALSE;
  for (guint i = world->elevators->len; i-- > 0;)
    {
      MwElevator *elevator = &g_array_index (world->elevators, MwElevator, i);
      gboolean ridden = stands_on (body, world, elevator->cell);
      double before = elevator->top,
             roof = fmin (MW_ELEVATOR_TRAVEL, measure (world, body->feet).above - BODY_HEIGHT);

      elevator->top = ridden ? fmin (before + ELEVATOR_SPEED * MW_TIME_STEP, roof)
                             : before - ELEVATOR_SPEED * MW_TIME_STEP;
      moved |= elevator->top != before;
      if (ridden)
        {
          body->feet.z = elevator->top;
          body->on_moving_elevator = elevator->top != before;
        }
      else if (elevator->top <= 0)
        g_array_remove_index_fast (world->elevators, i);
    }

  return moved;
}

static void
push_off (MwBody *body, const MwControls *controls)
{
  if (controls->jump && body->grounded)
    body->velocity.z = body->on_moving_elevator ? ELEVATOR_TAKE_OFF : TAKE_OFF;

  body->reload = fmax (body->reload - MW_TIME_STEP, 0);
  if (!controls->blast || body->reload > 0)
    return;

  body->reload = RELOAD;
  body->velocity.x -= BLAST * cos (body->pitch) * sin (body->heading);
  body->velocity.y += BLAST * cos (body->pitch) * cos (body->heading);
  body->velocity.z -= BLAST * sin (body->pitch);
}

/* One axis at a time, so that the body slides along walls. */
static void
slide (MwBody *body, const MwWorld *world, double *coordinate, double *velocity, double run)
{
  double before = *coordinate;

  *coordinate += (run + *velocity) * MW_TIME_STEP;
  if (measure (world, body->feet).blocked)
    {
      *coordinate = before;
      *velocity = 0;
    }
}

static void
fall (MwBody *body, const MwWorld *world)
{
  Clearance clearance = measure (world, body->feet);
  double z = body->feet.z + (body->velocity.z - GRAVITY * MW_TIME_STEP / 2) * MW_TIME_STEP;

  body->velocity.z -= GRAVITY * MW_TIME_STEP;
  body->feet.z = CLAMP (z, clearance.below, clearance.above - BODY_HEIGHT);
  body->grounded = z <= clearance.below;
  if (body->feet.z != z)
    body->velocity.z = 0;

  if (body->grounded)
    {
      double kept = hypot (body->velocity.x, body->velocity.y) > 0.05 ? 0.9 : 0;

      body->velocity = (MwPosition){ body->velocity.x * kept, body->velocity.y * kept, 0 };
    }
  if (body->grounded && get_standing_heights (world, mw_body_get_tile (body)) != 0)
    body->last_ground =
        (MwPosition){ floor (body->feet.x) + 0.5, floor (body->feet.y) + 0.5, body->feet.z };

  if (body->feet.z < FALL_LIMIT)
    {
      body->feet = body->last_ground;
      body->velocity = (MwPosition){ 0, 0, 0 };
      body->flying = get_standing_heights (world, mw_body_get_tile (body)) == 0;
    }
}

gboolean
mw_body_step (MwBody *body, MwWorld *world, const MwControls *controls)
{
  const MwBody before = *body;
  gboolean moved = run_elevators (body, world);

  mw_body_look (body, controls->turn * TURN_SPEED * MW_TIME_STEP,
                controls->tilt * TURN_SPEED * MW_TIME_STEP);

  double speed =
      (body->flying ? FLY_SPEED : RUN_SPEED) / fmax (1, hypot (controls->forward, controls->right));
  MwVector run = {
    speed * (controls->forward * sin (body->heading) + controls->right * cos (body->heading)),
    speed * (controls->right * sin (body->heading) - controls->forward * cos (body->heading))
  };

  /* Whoever is inside a wall, after a flight or an edit, can float out of it. */
  if (body->flying || measure (world, body->feet).blocked)
    {
      body->feet =
          (MwPosition){ body->feet.x + run.x * MW_TIME_STEP, body->feet.y + run.y * MW_TIME_STEP,
                        body->feet.z + controls->up * FLY_SPEED * MW_TIME_STEP };
      body->velocity = (MwPosition){ 0, 0, 0 };
      body->reload = 0;
    }
  else
    {
      push_off (body, controls);
      slide (body, world, &body->feet.x, &body->velocity.x, run.x);
      slide (body, world, &body->feet.y, &body->velocity.y, run.y);
      fall (body, world);
      body->finished |=
          body->finish.x >= 0
          && hypot (body->feet.x - body->finish.x, body->feet.y - body->finish.y) <= FINISH_REACH
          && fabs (body->feet.z - body->finish.z) < 1;
    }

  return moved || body->reload > 0 || body->heading != before.heading || body->pitch != before.pitch
         || body->feet.x != before.feet.x || body->feet.y != before.feet.y
         || body->feet.z != before.feet.z;
}
