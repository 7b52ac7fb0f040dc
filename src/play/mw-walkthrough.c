#include "mw-walkthrough.h"

#define FLIGHT_PER_FRAME 2.5F /* units */
#define FRAMES_TO_REST 45

void
mw_walkthrough_init (MwWalkthrough *self, const MwMap *map, const MwPoint *cell, MwFloor floor)
{
  MwWorld *world = mw_world_new (map);
  MwPoint tile = cell != NULL ? mw_world_tile_from_cell (world, *cell) : world->start;

  *self = (MwWalkthrough){ world, mw_body_at (world, tile, cell != NULL ? floor : MW_FLOOR_ONE),
                           mw_world_get_standing_heights (world, tile) == 0 };
}

void
mw_walkthrough_clear (MwWalkthrough *self)
{
  g_clear_pointer (&self->world, mw_world_free);
}

void
mw_walkthrough_set_map (MwWalkthrough *self, const MwMap *map)
{
  mw_world_free (self->world);
  self->world = mw_world_new (map);
  self->body.taken = 0;
  self->idle_frames = 0;
}

void
mw_walkthrough_look (MwWalkthrough *self, double turn, double tilt)
{
  MwControls *controls = &self->body.controls;

  controls->yaw = remainder (controls->yaw - turn, 360);
  controls->pitch = CLAMP (controls->pitch + tilt, -MW_MAX_PITCH, MW_MAX_PITCH);
}

static gboolean
is_in_solid (const MwWalkthrough *self)
{
  int cube = (int) floor (mw_body_get_eye (&self->body).z) - MW_LOWEST_CUBE;

  return (mw_world_get_cubes (self->world, mw_body_get_tile (&self->body))
              >> CLAMP (cube, 0, MW_N_CUBES - 1)
          & 1)
         != 0;
}

static void
fly (MwBody *body, MwKeys keys, gboolean sinks)
{
  float yaw = (float) (body->controls.yaw * G_PI / 180);
  float ahead = (float) (!!(keys & MW_KEY_FORWARD) - !!(keys & MW_KEY_BACK)),
        left = (float) (!!(keys & MW_KEY_LEFT) - !!(keys & MW_KEY_RIGHT));
  MwVec3 way = { ahead * sinf (yaw) + left * cosf (yaw), (float) (!!(keys & MW_KEY_JUMP) - sinks),
                 ahead * cosf (yaw) - left * sinf (yaw) };

  body->position = mw_vec3_advance (body->position, mw_vec3_unit (way), FLIGHT_PER_FRAME);
  body->velocity = body->kick = MW_VEC3 (0, 0, 0);
  body->roll = 0;
  body->is_grounded = FALSE;
}

/* A fall ends where the player last stood. Without such a place, it would never end. */
static void
catch_fall (MwWalkthrough *self)
{
  MwBody *body = &self->body;
  MwPoint safe = mw_vec3_get_cell (body->safe_position);

  if (mw_body_get_feet (body).z < -9
      && (body->safe_position.y == 0
          || mw_solids_get_depth (self->world, &body->elevators, body->safe_position)
                 > MW_TILE_UNITS / 2))
    {
      body->position =
          mw_vec3_in_cell (body->safe_position.y == 0 ? mw_body_get_tile (body) : safe, 1);
      self->is_flying = TRUE;
    }
}

gboolean
mw_walkthrough_step (MwWalkthrough *self, MwKeys keys, gboolean sinks)
{
  MwBody *body = &self->body;
  const MwBody before = *body;

  /* Whoever is inside a wall, after a flight or an edit, can float out of it. */
  if (self->is_flying || is_in_solid (self))
    fly (body, keys, sinks);
  else
    {
      mw_body_step (body, self->world,
                    (MwControls){ keys, body->controls.yaw, body->controls.pitch });
      catch_fall (self);
    }

  if (body->has_finished)
    {
      self->has_finished = TRUE;
      self->world->finish.x = -1;
      body->has_finished = FALSE;
    }

  gboolean moves = keys != 0 || sinks
                   || mw_vec3_length (mw_vec3_subtract (body->position, before.position)) > 0.01F;

  for (int i = 0; i < body->elevators.count; i++)
    moves |= body->elevators.each[i].rise
             != mw_elevators_get_rise (&before.elevators, body->elevators.each[i].cell);

  self->idle_frames = moves ? 0 : self->idle_frames + 1;
  return self->idle_frames < FRAMES_TO_REST;
}
