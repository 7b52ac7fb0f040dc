/* The steps of a frame are in the game's order, and so is the arithmetic within each. Keep both. */

#include "mw-body.h"

#include "mw-level-moves.h"

#define DT (1.0F / MW_FRAME_RATE)
#define ELEVATOR_RATE 0.55F
#define ELEVATOR_SPEED 47.3F
#define DROP_AT_START 4.5F
#define EYE_ABOVE_MIDDLE 0.9F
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

  return mw_vec3_scale (mw_vec3_unit (velocity), MAX (0, speed - speed * rate * DT));
}

/* This is PCG32. The game seeds it with the time of day; the seed here is that of the
 * measurements. */
static guint32
random_word (MwBody *body)
{
  guint64 old = body->random;
  guint32 mixed = (guint32) ((old >> 18 ^ old) >> 27), rotation = old >> 59;

  body->random = old * G_GUINT64_CONSTANT (6364136223846793005) + 3;
  return mixed >> rotation | mixed << (-rotation & 31);
}

static float
random_jitter (MwBody *body)
{
  guint64 high = random_word (body) & 0x1fffff;

  return 2 * (float) ldexp ((double) (high << 32 | random_word (body)), -53) - 1;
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
  MwBody body = { .controls.yaw = atan2 (facing.x, facing.y) * 180 / G_PI, .random = 4 };

  random_word (&body);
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
                             CLAMP (elevators->each[i].rise - ELEVATOR_RATE * DT, 0, 1));
}

static MwVec3
locate_thing (const MwWorld *world, MwPoint cell, float above)
{
  MwVec3 position = mw_vec3_in_cell (cell, (float) mw_thing_get_voxel (world->tiles, cell).height);

  position.y += above;
  return position;
}

/* Returns whether the player needed the pickup, and so took it. */
static gboolean
use_pickup (MwBody *body, guint8 thing)
{
  for (MwGun gun = 0; gun < MW_N_GUNS; gun++)
    if (thing == guns[gun].pickup && body->ammo[gun] < guns[gun].capacity)
      {
        body->ammo[body->gun = gun] = guns[gun].capacity;
        return TRUE;
      }

  if (thing != MW_THING_HEALTH || body->health >= MW_FULL_HEALTH)
    return FALSE;

  body->health = MIN (body->health + 2.5F, MW_FULL_HEALTH);
  return TRUE;
}

static void
take_pickup (MwBody *body, const MwWorld *world, MwPoint cell)
{
  guint8 tile = mw_level_get (world->tiles, cell);

  for (int i = 0; i < world->pickup_count && tile != world->terrain[tile]; i++)
    if (mw_point_equal (world->pickups[i], cell) && !(body->taken >> i & 1))
      {
        guint8 thing = mw_thing_on_floor (tile, MW_FLOOR_ONE);
        MwVec3 away = mw_vec3_subtract (
            body->position,
            locate_thing (world, cell,
                          thing == MW_THING_HEALTH ? 1.5F : 2.25F + 0.2F * sinf (8 * body->clock)));

        if (mw_vec3_dot (away, away) < 6.5F * 6.5F && use_pickup (body, thing))
          body->taken |= G_GUINT64_CONSTANT (1) << i;
      }
}

static void
use_gun (MwBody *body, MwKeys pressed)
{
  int named = g_bit_nth_lsf (pressed / MW_KEY_FIRST_GUN, -1);

  if (named >= 0 && (MwGun) named != body->gun)
    {
      body->gun = named;
      body->reload = 0.12F;
    }

  body->reload -= DT;
  if (!(body->controls.keys & MW_KEY_FIRE) || body->reload >= 0 || body->ammo[body->gun] == 0)
    return;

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
      body->kick.x -= 0.01F * random_jitter (body);
      body->kick.y -= 0.01F * random_jitter (body);
      body->kick.z -= 0.01F * random_jitter (body);
    }
}

static void
hurt (MwBody *body, float damage)
{
  body->health -= damage;
  body->damage += damage;
  body->drag += 0.25F * damage;
}

/* Returns TRUE after a fall, the finish or a death, since each ends the frame. */
static gboolean
handle_fall_finish_death (MwBody *body, const MwWorld *world)
{
  if (body->position.y < FALL_LIMIT)
    {
      MwVec3 back = mw_vec3_scale (mw_vec3_unit (body->safe_velocity), -1);

      hurt (body, 1);
      body->velocity = mw_vec3_scale (back, TOP_SPEED);
      body->position = mw_vec3_add (body->safe_position, back);
      body->drag = 1;
      return TRUE;
    }

  if (world->finish.x >= 0 && mw_point_equal (mw_vec3_get_cell (body->position), world->finish))
    {
      MwVec3 away = mw_vec3_subtract (body->position, locate_thing (world, world->finish, 16));

      body->has_finished =
          fabsf (away.x) < 8.625F && fabsf (away.z) < 8.625F && fabsf (away.y) < 17.125F;
    }

  if (body->has_finished || body->health > 0)
    return body->has_finished;

  body->drag += 0.25F;
  spawn (body, world, world->start, MW_FLOOR_ONE);
  return TRUE;
}

static float
to_radians (double degrees)
{
  return (float) (degrees * G_PI / 180);
}

void
mw_body_get_view (const MwBody *body, MwVec3 *look, MwVec3 *left)
{
  float pitch = CLAMP (to_radians (body->controls.pitch) + body->kick.x, -to_radians (MW_MAX_PITCH),
                       to_radians (MW_MAX_PITCH));
  float yaw = to_radians (body->controls.yaw) + body->kick.y, roll = body->roll + body->kick.z;
  float sin_pitch = sinf (pitch), cos_pitch = cosf (pitch), sin_yaw = sinf (yaw),
        cos_yaw = cosf (yaw), sin_roll = sinf (roll), cos_roll = cosf (roll);

  *look = MW_VEC3 (sin_yaw * cos_pitch, -sin_pitch, cos_yaw * cos_pitch);
  *left = MW_VEC3 (cos_yaw * cos_roll + sin_yaw * sin_pitch * sin_roll, cos_pitch * sin_roll,
                   -sin_yaw * cos_roll + cos_yaw * sin_pitch * sin_roll);
}

static MwVec3
flatten (MwVec3 direction)
{
  return mw_vec3_unit (MW_VEC3 (direction.x, 0, direction.z));
}

static float
get_axis (const MwBody *body, MwKeys more, MwKeys less)
{
  return (float) (((body->controls.keys & more) != 0) - ((body->controls.keys & less) != 0));
}

static void
accelerate (MwBody *body, MwVec3 wish, gboolean is_on_elevator)
{
  body->velocity.y -= body->is_grounded ? 0.22F : 220 * DT;

  if ((body->controls.keys & MW_KEY_JUMP) && body->is_grounded)
    {
      body->velocity = slow (body->velocity, 31 * CLAMP (10 * body->since_ground_changed, 0, 1));
      body->velocity.y = 60;
      body->position.y += 0.011F;
      body->position.y += is_on_elevator ? 0.1125F : 0;
      body->kick.x -= 0.05F;
    }

  float speed = mw_vec3_dot (body->velocity, wish), grip = body->is_grounded ? 8
                                                           : speed > 0       ? 0.6F
                                                                             : 1.2F;

  if (TOP_SPEED - speed >= 0)
    body->velocity =
        mw_vec3_advance (body->velocity, wish, MIN (TOP_SPEED * grip * DT, TOP_SPEED - speed));
}

/* Returns whether the elevator is lifting the player. */
static gboolean
ride_elevator (MwBody *body, MwPoint cell, MwKeys pressed)
{
  float rise = mw_elevators_get_rise (&body->elevators, cell),
        seat = mw_elevator_get_top (rise) + 2.25F + 0.01F;
  gboolean lifts = body->position.y - 2.25F - 0.02F < seat;

  rise += lifts ? ELEVATOR_RATE * DT : 0;
  lifts &= rise >= 0 && rise <= 1;
  rise = CLAMP (rise, 0, 1);

  if (lifts && body->position.y - 0.005F < seat)
    {
      body->position.y = seat + ELEVATOR_SPEED * DT;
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
  hurt (body, 5);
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

/* The body does not slide: a hit shortens the velocity, and leaves the body just clear. */
static void
move (MwBody *body, const MwWorld *world)
{
  const float clearance = 0.05F;
  MwVec3 before = body->velocity, target = mw_vec3_advance (body->position, before, DT);
  MwHit hit;
  gboolean hits = mw_vec3_length (before) != 0
                  && mw_solids_sweep (world, &body->elevators, body->position, target, &hit);
  gboolean was_grounded = body->is_grounded;

  if (hits)
    {
      MwVec3 direction = mw_vec3_unit (before);

      target = mw_vec3_advance (mw_vec3_advance (body->position, direction, hit.distance),
                                hit.normal, clearance);
      body->velocity =
          mw_vec3_advance (mw_vec3_scale (direction, hit.distance / DT + clearance / DT),
                           hit.normal, -(0.1F * clearance / DT));
    }

  body->position = target;
  body->is_grounded = hits && hit.normal.y > 0.25F;

  if (hits && !body->is_grounded && body->since_ground_changed > 5 * DT)
    {
      body->velocity = mw_vec3_advance (body->velocity, hit.normal, 25);
      body->bumps++;
    }
  if (body->is_grounded && !was_grounded)
    land (body, before, hit.normal);
  if (body->is_grounded != was_grounded)
    body->since_ground_changed = 0;
}

/* With no key down, the player brakes before an edge. */
static void
apply_friction (MwBody *body, const MwWorld *world, gboolean is_steered)
{
  MwVec3 ahead = mw_vec3_scale (
      mw_vec3_scale (mw_vec3_scale (MW_VEC3 (body->velocity.x, 0, body->velocity.z), DT), 6),
      1.25F);
  gboolean brakes =
      body->is_grounded && !is_steered
      && mw_solids_get_depth (world, &body->elevators, mw_vec3_advance (body->position, ahead, 2))
             > 4.5F;

  body->velocity =
      slow (body->velocity, (brakes ? 6 : (float) body->is_grounded) + 10 * body->drag);
}

static void
apply_controls (MwBody *body, const MwWorld *world, MwPoint cell, MwKeys pressed)
{
  float ahead = get_axis (body, MW_KEY_FORWARD, MW_KEY_BACK),
        side = get_axis (body, MW_KEY_LEFT, MW_KEY_RIGHT);
  gboolean is_on_elevator = mw_world_get_terrain (world, cell) == MW_TILE_ELEVATOR;
  MwVec3 look, left;

  body->drag *= 1 - 10 * DT;
  body->kick = mw_vec3_scale (body->kick, 1 - 6 * DT);
  mw_body_get_view (body, &look, &left);
  accelerate (body, mw_vec3_advance (mw_vec3_scale (flatten (look), ahead), flatten (left), side),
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

  body->aim = look;
  body->roll = body->roll * (1 - 7.5F * DT) - side * DT * 0.75F;
  body->since_ground_changed += DT;
}

void
mw_body_step (MwBody *body, const MwWorld *world, MwControls controls)
{
  MwKeys pressed = controls.keys & ~body->controls.keys;
  MwPoint cell = mw_vec3_get_cell (body->position);

  body->controls = controls;
  sink_elevators (&body->elevators, cell);
  if (!body->has_finished)
    {
      take_pickup (body, world, cell);
      use_gun (body, pressed);
      if (!handle_fall_finish_death (body, world))
        apply_controls (body, world, cell, pressed);
    }
  body->clock += DT;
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

  eye.z += (MW_BODY_HALF_HEIGHT + EYE_ABOVE_MIDDLE) / MW_TILE_UNITS;
  return eye;
}
