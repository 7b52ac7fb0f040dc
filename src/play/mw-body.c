/* The steps of a frame are in the game's order, and so is the arithmetic within each. Keep both. */

#include "mw-body.h"

#include "mw-level-moves.h"

#define ELEVATOR_RATE 0.55F
#define ELEVATOR_SPEED 47.3F
#define DROP_AT_START 4.5F
#define FALL_LIMIT (-378)
#define TOP_SPEED 100

static const struct
{
  guint8 pickup;
  int capacity;
  float reload;
  MwVec3 kick;
} guns[MW_N_GUNS] = { { MW_THING_SHELLS, 64, 0.5F, { -0.15F } },
                      { MW_THING_BULLETS, 128, 0.15F, { -0.035F } },
                      { MW_THING_LASER, 18, 1, { -0.2F, 0.04F } } };

static MwVec3
slow (MwVec3 velocity, float rate)
{
  float speed = mw_vec3_length (velocity);

  return mw_vec3_scale (mw_vec3_unit (velocity), MAX (0, speed - speed * rate * MW_DT));
}

/* This is PCG32. The game seeds it with the time of day. */
static guint32
random_word (MwBody *body)
{
  guint64 old = body->random;
  guint32 mixed = (guint32) ((old >> 18 ^ old) >> 27), rotation = old >> 59;

  body->random = old * G_GUINT64_CONSTANT (6364136223846793005) + 3;
  return mixed >> rotation | mixed << (-rotation & 31);
}

void
mw_body_set_seed (MwBody *body, const guint64 *seed)
{
  body->random = seed != NULL ? *seed + 3 : 0;
  body->has_luck = seed != NULL;
  random_word (body);
}

float
mw_body_draw_number (MwBody *body)
{
  guint64 high = random_word (body) & 0x1fffff;
  float number = 2 * (float) ldexp ((double) (high << 32 | random_word (body)), -53) - 1;

  return body->has_luck ? number : 0;
}

MwVec3
mw_body_draw_jitter (MwBody *body)
{
  float x = mw_body_draw_number (body), y = mw_body_draw_number (body);

  return MW_VEC3 (x, y, mw_body_draw_number (body));
}

int
mw_gun_get_capacity (MwGun gun)
{
  return guns[gun].capacity;
}

MwGun
mw_gun_for_pickup (guint8 tile)
{
  MwGun gun = 0;

  while (gun < MW_N_GUNS && guns[gun].pickup != mw_thing_on_floor (tile, MW_FLOOR_ONE))
    gun++;

  return gun;
}

/* Resets everything that the game resets at the start and after a death. */
static void
spawn (MwBody *body, const MwWorld *world, MwPoint tile, MwFloor floor)
{
  guint heights = mw_world_get_standing_heights (world, tile);

  if (heights == 0)
    heights = 1U << MW_FLOOR_TWO_HEIGHT;

  body->position =
      mw_vec3_in_cell (tile, (float) (floor == MW_FLOOR_ONE ? g_bit_nth_lsf (heights, -1)
                                                            : g_bit_nth_msf (heights, -1)));
  body->position.y += DROP_AT_START;
  body->velocity = MW_VEC3 (0, 0.1F, 0.5F);
  body->health = MW_FULL_HEALTH;
  body->kick = MW_VEC3 (0, 0, 0);
  body->aim = MW_VEC3 (0, 0, 1);
  body->roll = body->reload = 0;
  body->gun = MW_SHOTGUN;
  body->ammo[MW_SHOTGUN] = guns[MW_SHOTGUN].capacity / 2;
  body->ammo[MW_MACHINE_GUN] = body->ammo[MW_LASER_RIFLE] = 0;
  body->taken = 0;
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
  MwVector facing = find_facing (world, tile);
  MwBody body = { .controls.yaw = atan2 (facing.x, facing.y) * 180 / G_PI };

  /* This is the seed that the game was measured with. */
  mw_body_set_seed (&body, &(guint64){ 1 });
  spawn (&body, world, tile, floor);
  return body;
}

MwBody
mw_body_at_start (const MwWorld *world)
{
  return mw_body_at (world, world->start, MW_FLOOR_ONE);
}

static void
sink_elevators (MwElevators *elevators, MwPoint held)
{
  for (int i = elevators->count; i-- > 0;)
    if (!mw_point_equal (elevators->each[i].cell, held))
      mw_elevators_set_rise (elevators, elevators->each[i].cell,
                             CLAMP (elevators->each[i].rise - ELEVATOR_RATE * MW_DT, 0, 1));
}

static MwVec3
locate_thing (const MwWorld *world, MwPoint cell, float above)
{
  MwVec3 position = mw_vec3_in_cell (cell, (float) mw_thing_get_voxel (world->tiles, cell).height);

  position.y += above;
  return position;
}

/* Returns whether the player needed the pickup on @tile, and so took it. */
static gboolean
use_pickup (MwBody *body, guint8 tile)
{
  MwGun gun = mw_gun_for_pickup (tile);

  if (gun < MW_N_GUNS ? body->ammo[gun] >= guns[gun].capacity : body->health >= MW_FULL_HEALTH)
    return FALSE;

  if (gun < MW_N_GUNS)
    {
      body->gun = gun;
      body->ammo[gun] = guns[gun].capacity;
    }
  else
    body->health = MIN (body->health + 2.5F, MW_FULL_HEALTH);
  return TRUE;
}

/* With @offsets, a pickup can be within reach of the next tile. */
static void
take_pickups (MwBody *body, const MwWorld *world, MwPoint cell, const MwVec3 *offsets)
{
  guint8 here = mw_level_get (world->tiles, cell);
  MwRect near = mw_rect_around (cell, offsets != NULL ? 1 : 0);

  /* Without offsets, nothing is within reach of a tile of bare ground. */
  if (offsets == NULL && here == world->terrain[here])
    return;

  for (int i = 0; i < world->pickup_count; i++)
    if (mw_rect_contains (near, world->pickups[i]) && !(body->taken >> i & 1))
      {
        guint8 tile = mw_map_get (world->tiles, world->pickups[i]);
        MwVec3 place = locate_thing (
            world, world->pickups[i],
            mw_gun_for_pickup (tile) == MW_N_GUNS ? 1.5F : 2.25F + 0.2F * sinf (8 * body->clock));
        MwVec3 away = mw_vec3_subtract (body->position,
                                        offsets != NULL ? mw_vec3_add (place, offsets[i]) : place);

        if (mw_vec3_dot (away, away) < 6.5F * 6.5F && use_pickup (body, tile))
          body->taken |= G_GUINT64_CONSTANT (1) << i;
      }
}

static void
use_gun (MwBody *body, MwKeys pressed, const MwBodyHooks *hooks)
{
  int named = g_bit_nth_lsf (pressed / MW_KEY_FIRST_GUN, -1);

  if (named >= 0 && (MwGun) named != body->gun)
    {
      body->gun = named;
      body->reload = 0.12F;
    }

  body->reload -= MW_DT;
  if (!(body->controls.keys & MW_KEY_FIRE) || body->reload >= 0 || body->ammo[body->gun] == 0)
    return;

  MwVec3 jitter = body->gun == MW_MACHINE_GUN ? mw_body_draw_jitter (body) : MW_VEC3 (0, 0, 0);
  gboolean has_struck = hooks != NULL && hooks->shoot (hooks->data, jitter);

  body->shots++;
  body->ammo[body->gun]--;
  body->reload = guns[body->gun].reload;
  body->kick = mw_vec3_add (body->kick, guns[body->gun].kick);

  if (body->gun == MW_SHOTGUN)
    body->velocity = mw_vec3_advance (body->velocity, body->aim, -77);
  else if (body->gun == MW_LASER_RIFLE)
    body->velocity = mw_vec3_advance (mw_vec3_divide (body->velocity, 1.25F), body->aim, -40);
  else
    {
      body->velocity = mw_vec3_advance (body->velocity, body->aim, body->is_grounded ? 0 : -2);
      body->kick = mw_vec3_advance (body->kick, jitter, -0.01F);
    }

  if (body->gun == MW_LASER_RIFLE && has_struck && !body->is_grounded)
    {
      body->velocity = mw_vec3_advance (body->velocity, body->aim, -90);
      body->velocity.y += 50;
    }
}

void
mw_body_hurt (MwBody *body, float damage)
{
  body->health -= damage;
  body->damage += damage;
  body->drag += 0.25F * damage;
}

/* Returns MW_FRAME_MOVED if the frame goes on, because there was no fall, finish or death. */
static MwFrameEnd
handle_fall_finish_death (MwBody *body, const MwWorld *world, gboolean ends_at_death)
{
  if (body->position.y < FALL_LIMIT)
    {
      MwVec3 back = mw_vec3_scale (mw_vec3_unit (body->safe_velocity), -1);

      mw_body_hurt (body, 1);
      body->velocity = mw_vec3_scale (back, TOP_SPEED);
      body->position = mw_vec3_add (body->safe_position, back);
      body->drag = 1;
      return MW_FRAME_FELL;
    }

  if (world->finish.x >= 0 && mw_point_equal (mw_vec3_get_cell (body->position), world->finish))
    {
      MwVec3 away = mw_vec3_subtract (body->position, locate_thing (world, world->finish, 16));

      body->has_finished =
          fabsf (away.x) < 8.625F && fabsf (away.z) < 8.625F && fabsf (away.y) < 17.125F;
    }

  body->has_died = ends_at_death && !body->has_finished && body->health <= 0;
  if (body->has_finished || body->has_died)
    return MW_FRAME_OVER;
  if (body->health > 0)
    return MW_FRAME_MOVED;

  body->drag += 0.25F;
  spawn (body, world, world->start, MW_FLOOR_ONE);
  return MW_FRAME_RESTARTED;
}

static float
to_radians (double degrees)
{
  return (float) (degrees * G_PI / 180);
}

MwViewAxes
mw_body_get_axes (const MwBody *body)
{
  float pitch = CLAMP (to_radians (body->controls.pitch) + body->kick.x, -to_radians (MW_MAX_PITCH),
                       to_radians (MW_MAX_PITCH));
  float yaw = to_radians (body->controls.yaw) + body->kick.y, roll = body->roll + body->kick.z;
  float sin_pitch = sinf (pitch), cos_pitch = cosf (pitch), sin_yaw = sinf (yaw),
        cos_yaw = cosf (yaw), sin_roll = sinf (roll), cos_roll = cosf (roll);

  return (MwViewAxes){
    .look = { sin_yaw * cos_pitch, -sin_pitch, cos_yaw * cos_pitch },
    .left = { cos_yaw * cos_roll + sin_yaw * sin_pitch * sin_roll, cos_pitch * sin_roll,
              -sin_yaw * cos_roll + cos_yaw * sin_pitch * sin_roll },
    .up = { -cos_yaw * sin_roll + sin_yaw * sin_pitch * cos_roll, cos_roll * cos_pitch,
            sin_roll * sin_yaw + cos_yaw * sin_pitch * cos_roll },
  };
}

static float
get_axis (const MwBody *body, MwKeys more, MwKeys less)
{
  return (float) (((body->controls.keys & more) != 0) - ((body->controls.keys & less) != 0));
}

static void
accelerate (MwBody *body, MwVec3 wish, gboolean is_on_elevator)
{
  body->velocity.y -= body->is_grounded ? 0.22F : 220 * MW_DT;

  if ((body->controls.keys & MW_KEY_JUMP) && body->is_grounded)
    {
      body->velocity = slow (body->velocity, 31 * CLAMP (10 * body->since_ground_changed, 0, 1));
      body->velocity.y = 60;
      body->position.y += 0.011F;
      body->position.y += is_on_elevator ? 0.1125F : 0;
      body->kick.x -= 0.05F;
    }

  float speed = mw_vec3_dot (body->velocity, wish);
  float grip = body->is_grounded ? 8 : speed > 0 ? 0.6F : 1.2F;

  if (TOP_SPEED - speed >= 0)
    body->velocity =
        mw_vec3_advance (body->velocity, wish, MIN (TOP_SPEED * grip * MW_DT, TOP_SPEED - speed));
}

/* Returns whether the elevator is lifting the player. */
static gboolean
ride_elevator (MwBody *body, MwPoint cell, MwKeys pressed)
{
  float rise = mw_elevators_get_rise (&body->elevators, cell),
        seat = mw_elevator_get_top (rise) + 2.25F + 0.01F;
  gboolean lifts = body->position.y - 2.25F - 0.02F < seat;

  rise += lifts ? ELEVATOR_RATE * MW_DT : 0;
  lifts &= rise >= 0 && rise <= 1;
  rise = CLAMP (rise, 0, 1);

  if (lifts && body->position.y - 0.005F < seat)
    {
      body->position.y = seat + ELEVATOR_SPEED * MW_DT;
      body->velocity = slow (body->velocity, 12);
      body->velocity.y = 0;
    }

  if (lifts && (pressed & MW_KEY_JUMP))
    {
      body->velocity.y = 107.3F;
      body->position.y += 0.02F;
      rise -= 0.02F;
      lifts = body->is_grounded = FALSE;
    }

  mw_elevators_set_rise (&body->elevators, cell, rise);
  return lifts;
}

static void
touch_thorns (MwBody *body, const MwWorld *world)
{
  MwVec3 push = { 0, 0, 0 };
  gboolean touches = FALSE;

  MW_FOR_EACH_CELL (cell, mw_rect_around (mw_vec3_get_cell (body->position), 1))
    if (mw_world_get_terrain (world, cell) == MW_TILE_THORNS && fabsf (body->position.y) <= 75)
      {
        MwVec3 away = mw_vec3_subtract (body->position, mw_vec3_in_cell (cell, 0));

        away.y = 0;
        if (mw_vec3_dot (away, away) - 450 < 1.5625F)
          {
            push = mw_vec3_add (push, away);
            touches = TRUE;
          }
      }

  if (!touches)
    return;

  body->velocity = mw_vec3_scale (mw_vec3_unit (push), TOP_SPEED);
  mw_body_hurt (body, 5);
}

/* A landing turns the whole speed, including the fall's, along the floor. So hopping gains
 * speed. */
static void
land (MwBody *body, MwVec3 before, MwVec3 normal)
{
  float into = mw_vec3_dot (before, normal);

  if (body->since_ground_changed > 0.1F)
    body->kick.x += 0.03F;
  if (body->since_ground_changed < 0.1F)
    body->velocity.y = 15;

  body->velocity = mw_vec3_advance (
      body->velocity,
      into > 0 ? before
               : mw_vec3_scale (mw_vec3_unit (mw_vec3_advance (before, normal, -into)),
                                mw_vec3_length (before)),
      0.35F);
}

static void
move (MwBody *body, const MwWorld *world)
{
  const MwVec3 size = { 1.2F, MW_BODY_HALF_HEIGHT, 1.2F };
  MwVec3 before = body->velocity, normal;
  gboolean was_grounded = body->is_grounded;
  gboolean hits =
      mw_solids_move (world, &body->elevators, size, &body->position, &body->velocity, &normal);

  body->is_grounded = hits && normal.y > 0.25F;

  if (hits && !body->is_grounded && body->since_ground_changed > 5 * MW_DT)
    {
      body->velocity = mw_vec3_advance (body->velocity, normal, 25);
      body->bumps++;
    }
  if (body->is_grounded && !was_grounded)
    land (body, before, normal);
  if (body->is_grounded != was_grounded)
    body->since_ground_changed = 0;
}

/* With no key down, the player brakes before an edge. */
static void
apply_friction (MwBody *body, const MwWorld *world, gboolean is_steered)
{
  MwVec3 ahead = mw_vec3_scale (
      mw_vec3_scale (mw_vec3_scale (MW_VEC3 (body->velocity.x, 0, body->velocity.z), MW_DT), 6),
      1.25F);
  gboolean brakes =
      body->is_grounded && !is_steered
      && mw_solids_get_depth (world, &body->elevators, mw_vec3_advance (body->position, ahead, 2))
             > 4.5F;

  body->velocity =
      slow (body->velocity, (brakes ? 6 : (float) body->is_grounded) + 10 * body->drag);
}

static void
apply_controls (MwBody *body, const MwWorld *world, MwPoint cell, MwKeys pressed,
                const MwBodyHooks *hooks)
{
  float ahead = get_axis (body, MW_KEY_FORWARD, MW_KEY_BACK),
        side = get_axis (body, MW_KEY_LEFT, MW_KEY_RIGHT);
  gboolean is_on_elevator = mw_world_has_elevator (world, cell);

  body->drag *= 1 - 10 * MW_DT;
  body->kick = mw_vec3_scale (body->kick, 1 - 6 * MW_DT);
  if (hooks != NULL)
    hooks->prepare_to_move (hooks->data);

  MwViewAxes axes = mw_body_get_axes (body);

  accelerate (body,
              mw_vec3_advance (mw_vec3_scale (mw_vec3_flatten (axes.look), ahead),
                               mw_vec3_flatten (axes.left), side),
              is_on_elevator);

  gboolean is_lifted = is_on_elevator && ride_elevator (body, cell, pressed);

  touch_thorns (body, world);
  move (body, world);
  if (body->is_grounded && !is_on_elevator)
    {
      body->safe_position = body->position;
      body->safe_velocity = body->velocity;
    }
  body->is_grounded |= is_lifted;
  apply_friction (body, world, ahead != 0 || side != 0);

  body->aim = axes.look;
  body->roll = body->roll * (1 - 7.5F * MW_DT) - side * MW_DT * 0.75F;
  body->since_ground_changed += MW_DT;
}

MwFrameEnd
mw_body_step_with (MwBody *body, const MwWorld *world, MwControls controls,
                   const MwBodyHooks *hooks)
{
  MwKeys pressed = controls.keys & ~body->controls.keys;
  MwPoint cell = mw_vec3_get_cell (body->position);
  MwFrameEnd end = MW_FRAME_OVER;

  body->controls = controls;
  sink_elevators (&body->elevators, cell);
  if (!mw_body_is_done (body))
    {
      take_pickups (body, world, cell, hooks != NULL ? hooks->pickup_offsets : NULL);
      use_gun (body, pressed, hooks);
      end = handle_fall_finish_death (body, world, hooks != NULL && hooks->ends_at_death);
    }
  if (end == MW_FRAME_MOVED)
    apply_controls (body, world, cell, pressed, hooks);

  body->clock += MW_DT;
  return end;
}

void
mw_body_step (MwBody *body, const MwWorld *world, MwControls controls)
{
  mw_body_step_with (body, world, controls, NULL);
}

MwPosition
mw_body_get_feet (const MwBody *body)
{
  return (MwPosition){ body->position.x / MW_TILE_UNITS, body->position.z / MW_TILE_UNITS,
                       (body->position.y - MW_BODY_HALF_HEIGHT - MW_FLOOR_ONE_Y) / MW_TILE_UNITS };
}

MwPosition
mw_body_get_eye (const MwBody *body)
{
  MwPosition eye = mw_body_get_feet (body);

  eye.z += (MW_BODY_HALF_HEIGHT + MW_EYE_ABOVE_MIDDLE) / MW_TILE_UNITS;
  return eye;
}
