#include "mw-stroll.h"

#define FLIGHT_A_FRAME 2.5F /* units */
#define FRAMES_TO_REST 45

void
mw_stroll_init (MwStroll *stroll, const MwMap *map, const MwPoint *cell, MwFloor floor)
{
  MwWorld *world = mw_world_new (map);
  MwPoint tile = cell != NULL ? mw_world_tile_from_cell (world, *cell) : world->start;

  *stroll = (MwStroll){ world, mw_body_at (world, tile, cell != NULL ? floor : MW_FLOOR_ONE),
                        mw_world_get_standing_heights (world, tile) == 0 };
}

void
mw_stroll_clear (MwStroll *stroll)
{
  g_clear_pointer (&stroll->world, mw_world_free);
}

void
mw_stroll_set_map (MwStroll *stroll, const MwMap *map)
{
  mw_world_free (stroll->world);
  stroll->world = mw_world_new (map);
  stroll->body.taken = 0;
  stroll->idle_frames = 0;
}

void
mw_stroll_look (MwStroll *stroll, double turn, double tilt)
{
  MwControls *controls = &stroll->body.controls;

  controls->yaw = remainder (controls->yaw - turn, 360);
  controls->pitch = CLAMP (controls->pitch + tilt, -MW_MAX_PITCH, MW_MAX_PITCH);
}

static gboolean
is_in_solid (const MwStroll *stroll)
{
  int cube = (int) floor (mw_body_get_eye (&stroll->body).z) - MW_LOWEST_CUBE;

  return (mw_world_get_cubes (stroll->world, mw_body_get_tile (&stroll->body))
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
  MwTriple way = { ahead * sinf (yaw) + left * cosf (yaw), (float) (!!(keys & MW_KEY_JUMP) - sinks),
                   ahead * cosf (yaw) - left * sinf (yaw) };

  body->position = mw_triple_advance (body->position, mw_triple_unit (way), FLIGHT_A_FRAME);
  body->velocity = body->kick = MW_TRIPLE (0, 0, 0);
  body->roll = 0;
  body->is_grounded = FALSE;
}

/* A fall ends where the player last stood. Without such a place, it would never end. */
static void
catch_fall (MwStroll *stroll)
{
  MwBody *body = &stroll->body;
  MwPoint safe = mw_triple_get_cell (body->safe_position);

  if (mw_body_get_feet (body).z < -9
      && (body->safe_position.y == 0
          || mw_solids_get_depth (stroll->world, &body->elevators, body->safe_position)
                 > MW_TILE_UNITS / 2))
    {
      body->position =
          mw_triple_in_cell (body->safe_position.y == 0 ? mw_body_get_tile (body) : safe, 1);
      stroll->is_flying = TRUE;
    }
}

gboolean
mw_stroll_step (MwStroll *stroll, MwKeys keys, gboolean sinks)
{
  MwBody *body = &stroll->body;
  const MwBody before = *body;

  /* Whoever is inside a wall, after a flight or an edit, can float out of it. */
  if (stroll->is_flying || is_in_solid (stroll))
    fly (body, keys, sinks);
  else
    {
      mw_body_step (body, stroll->world,
                    (MwControls){ keys, body->controls.yaw, body->controls.pitch });
      catch_fall (stroll);
    }

  if (body->has_finished)
    {
      stroll->has_finished = TRUE;
      stroll->world->finish.x = -1;
      body->has_finished = FALSE;
    }

  gboolean moves =
      keys != 0 || sinks
      || mw_triple_length (mw_triple_subtract (body->position, before.position)) > 0.01F;

  for (int i = 0; i < body->elevators.count; i++)
    moves |= body->elevators.each[i].rise
             != mw_elevators_get_rise (&before.elevators, body->elevators.each[i].cell);

  stroll->idle_frames = moves ? 0 : stroll->idle_frames + 1;
  return stroll->idle_frames < FRAMES_TO_REST;
}
