/* The enemies take their turns. The arithmetic is in the game's order, and must stay so. */

#include "mw-fight.h"
#include "mw-level-moves.h"

#define GRUNT_RANGE 250
#define GRUNT_RELOAD 1.7F
#define KNIGHT_RELOAD 1
#define FALL_LIMIT (-210)
#define POSE_FRAME_TIME (1.0F / 15)

/* This is what an enemy makes out at the beginning of its turn. */
typedef struct
{
  MwVec3 eye, direction;
  float distance; /* to the player's box, whether or not the player is seen */
  MwVec3 heading; /* level, towards the enemy's goal */
} Sighting;

void
mw_fight_revive_enemies (MwFight *fight, const MwWorld *world)
{
  for (MwEnemy *enemy = fight->enemies; enemy < fight->enemies + fight->n_enemies; enemy++)
    {
      enemy->position = mw_vec3_in_cell (
          enemy->home, (float) mw_thing_get_voxel (world->tiles, enemy->home).height);
      enemy->position.y += enemy->is_knight ? 6 : 4.44F;
      enemy->velocity = enemy->goal = MW_VEC3 (0, 0, 0);
      enemy->health = 1;
      enemy->wait = enemy->is_knight ? KNIGHT_RELOAD : GRUNT_RELOAD;
      enemy->is_alert = FALSE;
    }
}

/* Gets the distance to the player's box, and returns whether a ray reaches that unblocked. */
static gboolean
reaches_player (const MwFight *fight, const MwWorld *world, MwEnemy *enemy, MwVec3 from,
                MwVec3 direction, float *distance)
{
  return mw_ray_hits_box (from, direction, fight->body.position, MW_VEC3 (1.25F, 2.25F, 1.25F),
                          distance)
         && mw_solids_are_clear (world, &fight->body.elevators, from, direction,
                                 enemy->is_knight ? 1 : 0, *distance, &enemy->blocker);
}

static void
fire (MwFight *fight, const MwWorld *world, MwEnemy *grunt, const Sighting *sighting)
{
  MwBody *body = &fight->body;
  MwVec3 jitter = mw_body_draw_jitter (body);
  float spread = (mw_vec3_dot (body->velocity, body->velocity) * 0.012F + 1.1F * sighting->distance)
                 * 0.001F * 0.5F;
  MwVec3 direction = mw_vec3_unit (
      mw_vec3_add (mw_vec3_advance (sighting->direction, jitter, CLAMP (spread, 0.0005F, 0.04F)),
                   mw_vec3_divide (mw_vec3_scale (body->velocity, MW_DT), 100)));
  float distance;

  grunt->wait = GRUNT_RELOAD;
  grunt->pose = MW_POSE_FIRING;
  grunt->pose_frame = 0;
  grunt->attacks++;
  if (!reaches_player (fight, world, grunt, sighting->eye, direction, &distance))
    return;

  mw_body_hurt (body, 1);
  body->velocity = mw_vec3_advance (body->velocity, direction, 40);
  body->kick.x += 0.1F;
  grunt->harm++;
  fight->pushes++;
}

static void
attack_as_grunt (MwFight *fight, const MwWorld *world, MwEnemy *grunt, const Sighting *sighting)
{
  if (sighting->distance < 3.7F)
    {
      fight->body.velocity = mw_vec3_scale (sighting->heading, 50);
      fight->body.drag = 0.1F;
      fight->pushes++;
    }

  if (!grunt->sees_player || sighting->distance >= GRUNT_RANGE)
    grunt->wait = GRUNT_RELOAD / 2;
  else if (grunt->wait < 0)
    fire (fight, world, grunt, sighting);
}

static void
attack_as_knight (MwFight *fight, MwEnemy *knight, const Sighting *sighting)
{
  if (!knight->sees_player)
    knight->wait = 0.5F;
  if (!knight->sees_player || !(sighting->distance < 5))
    return;

  knight->velocity = mw_vec3_scale (sighting->heading, -76);
  fight->body.velocity = mw_vec3_scale (sighting->heading, 100);
  fight->body.velocity.y = 10;
  fight->pushes++;
  if (knight->wait >= 0)
    return;

  knight->wait = KNIGHT_RELOAD;
  knight->attacks++;
  knight->harm++;
  mw_body_hurt (&fight->body, 1);
  fight->body.velocity.y = 20;
}

/* @speed is from before the enemy has moved in this frame. */
static void
walk (MwFight *fight, MwEnemy *enemy, int number, const Sighting *sighting, float speed)
{
  if (enemy->is_knight)
    {
      /* The game asks the grunt with the same number whether this knight is firing. */
      if (speed < 38
          && !(number < fight->n_grunts && fight->enemies[number].pose == MW_POSE_FIRING))
        enemy->velocity = mw_vec3_advance (enemy->velocity, sighting->heading, 7);
    }
  else if (speed < 20 && (!enemy->sees_player || sighting->distance < 30))
    {
      enemy->velocity =
          mw_vec3_advance (enemy->velocity, sighting->heading, enemy->sees_player ? -10 : 10);
      enemy->pose = MW_POSE_WALKING;
    }
}

static void
move (MwFight *fight, const MwWorld *world, MwEnemy *enemy, int number, const Sighting *sighting)
{
  const MwElevators *elevators = &fight->body.elevators;
  MwVec3 size = mw_enemy_get_size (enemy), normal;
  float speed = mw_vec3_length (enemy->velocity);

  enemy->velocity.y -= 40 * MW_DT;
  if (!mw_solids_move (world, elevators, size, &enemy->position, &enemy->velocity, &normal)
      || !(normal.y > 0.3F) || !enemy->is_alert)
    return;

  MwVec3 ahead = mw_vec3_advance (sighting->eye, mw_vec3_scale (sighting->heading, size.x), 1.7F);

  if (!(speed > 0.1F && mw_solids_get_depth (world, elevators, ahead) > 4 * size.y))
    {
      walk (fight, enemy, number, sighting, speed);
      return;
    }

  /* It has found an edge. */
  enemy->is_alert = FALSE;
  enemy->velocity = enemy->is_knight ? mw_vec3_scale (enemy->velocity, -0.5F)
                                     : mw_vec3_scale (sighting->heading, -10);
  enemy->pose = MW_POSE_RESTING;
}

/* @number counts the enemies of one kind. */
static void
take_turn (MwFight *fight, const MwWorld *world, MwEnemy *enemy, int number)
{
  Sighting sighting = { enemy->position };

  sighting.eye.y += 0.5F * mw_enemy_get_size (enemy).y;
  sighting.direction = mw_vec3_unit (mw_vec3_subtract (fight->body.position, sighting.eye));
  enemy->sees_player =
      reaches_player (fight, world, enemy, sighting.eye, sighting.direction, &sighting.distance);

  /* When a grunt falls, the game kills the knight with the same number instead. */
  if (sighting.eye.y < FALL_LIMIT && fight->n_grunts + number < fight->n_enemies)
    fight->enemies[fight->n_grunts + number].health = -1;

  enemy->wait -= MW_DT;
  if (enemy->sees_player)
    {
      enemy->goal = fight->body.position;
      enemy->is_alert = TRUE;
    }
  sighting.heading = mw_vec3_flatten (mw_vec3_subtract (enemy->goal, sighting.eye));

  if (enemy->is_knight)
    attack_as_knight (fight, enemy, &sighting);
  else
    attack_as_grunt (fight, world, enemy, &sighting);
  move (fight, world, enemy, number, &sighting);
}

static void
advance_pose (MwEnemy *grunt)
{
  static const int lengths[] = {
    [MW_POSE_WALKING] = 13, [MW_POSE_FIRING] = 11, [MW_POSE_RESTING] = 21
  };
  MwPose pose = !grunt->is_alert  ? MW_POSE_RESTING
                : grunt->wait < 0 ? MW_POSE_WALKING
                                  : grunt->pose;

  if (pose != grunt->pose)
    grunt->pose_frame = 0;
  grunt->pose = pose;

  grunt->pose_time += MW_DT;
  if (!(grunt->pose_time > POSE_FRAME_TIME))
    return;

  grunt->pose_time -= POSE_FRAME_TIME;
  if (++grunt->pose_frame < lengths[pose])
    return;

  grunt->pose_frame = 0;
  grunt->pose_time = 0;
  if (pose == MW_POSE_FIRING)
    grunt->pose = MW_POSE_RESTING;
}

void
mw_fight_move_enemies (MwFight *fight, const MwWorld *world)
{
  for (int i = 0; i < fight->n_enemies; i++)
    if (fight->enemies[i].health > 0)
      take_turn (fight, world, &fight->enemies[i], i < fight->n_grunts ? i : i - fight->n_grunts);

  for (int i = 0; i < fight->n_grunts; i++)
    if (fight->enemies[i].health > 0)
      advance_pose (&fight->enemies[i]);
}
