/* The player's bullets fly. The arithmetic is in the game's order, and must stay so. */

#include "mw-fight.h"

#define N_PELLETS 9

void
mw_gun_hold_prepare (MwGunHold *hold, const MwBody *body)
{
  if (body->is_grounded && mw_vec3_length (MW_VEC3 (body->velocity.x, 0, body->velocity.z)) > 5)
    hold->stride += 5 * (float) G_PI * MW_DT;
  else
    hold->stride = -0.01F;
  if (hold->stride > 2 * (float) G_PI)
    hold->stride = 0;

  hold->axes = mw_body_get_axes (body);
}

/* The top of the view leans with the body, which turns it about the line of sight. */
void
mw_gun_hold_follow (MwGunHold *hold, const MwBody *body)
{
  const MwVec3 up = { 0, 1, 0 };
  float angle = 1.3F * body->roll * 0.5F;
  MwVec3 axis = mw_vec3_scale (mw_vec3_unit (body->aim), sinf (angle));
  MwVec3 across = mw_vec3_cross (mw_vec3_scale (axis, 2), up);

  hold->eye = mw_vec3_advance (body->position, hold->top, MW_EYE_ABOVE_MIDDLE);
  hold->top = mw_vec3_unit (
      mw_vec3_add (mw_vec3_advance (up, across, cosf (angle)), mw_vec3_cross (axis, across)));
}

static MwVec3
locate_muzzle (const MwGunHold *hold, const MwBody *body)
{
  float swing = hold->stride < 0 ? 2.5F * (float) G_PI * body->clock : hold->stride / 2;
  float bob = sinf (swing) * CLAMP (0.01F * mw_vec3_length (body->velocity), 0.1F, 1) * 0.04F
              * (body->is_grounded ? 1 : 0.05F);
  MwVec3 offset = mw_vec3_scale (hold->axes.left, 0.5F * body->roll - 0.15F);

  offset = mw_vec3_advance (offset, hold->axes.up, bob - 0.2F);
  offset = mw_vec3_advance (offset, hold->axes.look,
                            0.48F + (body->gun == MW_MACHINE_GUN ? 0.9F : 0.7F));
  return mw_vec3_add (hold->eye, offset);
}

/* Returns the enemy that the bullet strikes, or NULL. A head shot does twice the @damage. */
static MwEnemy *
fire_bullet (MwFight *fight, const MwWorld *world, MwVec3 muzzle, MwVec3 direction, float damage)
{
  MwVec3 rounded =
      mw_vec3_unit (mw_vec3_subtract (mw_vec3_advance (muzzle, direction, MW_RAY_LENGTH), muzzle));
  MwEnemy *struck = NULL;
  float nearest = 0, distance;

  for (MwEnemy *enemy = fight->enemies; enemy < fight->enemies + fight->n_enemies; enemy++)
    if (enemy->health > 0
        && mw_ray_hits_box (muzzle, rounded, enemy->position, mw_enemy_get_size (enemy), &distance)
        && (struck == NULL || distance < nearest))
      {
        struck = enemy;
        nearest = distance;
      }

  if (struck == NULL
      || !mw_solids_are_clear (world, &fight->body.elevators, muzzle, direction, 0, nearest,
                               &MW_POINT (0, 0)))
    return NULL;

  gboolean is_head_shot =
      muzzle.y + direction.y * nearest > struck->position.y + 0.2F * mw_enemy_get_size (struck).y;

  struck->health -= is_head_shot ? 2 * damage : damage;
  struck->velocity = mw_vec3_advance (struck->velocity, mw_vec3_scale (direction, 10), damage);
  return struck;
}

static gboolean
fire_shotgun (MwFight *fight, const MwWorld *world, MwVec3 muzzle)
{
  MwVec3 aim = fight->body.aim, up = fight->hold.top, right = mw_vec3_cross (aim, up);
  const MwVec3 spreads[N_PELLETS - 1] = {
    mw_vec3_scale (right, 0.14F),
    mw_vec3_scale (up, 0.14F),
    mw_vec3_scale (right, -0.14F),
    mw_vec3_scale (up, -0.14F),
    mw_vec3_scale (mw_vec3_add (up, right), 0.098F),
    mw_vec3_scale (mw_vec3_subtract (up, right), 0.098F),
    mw_vec3_scale (mw_vec3_subtract (right, up), 0.098F),
    mw_vec3_scale (mw_vec3_add (up, right), -0.098F),
  };
  MwEnemy *struck[N_PELLETS];
  gboolean has_struck = FALSE;

  for (int i = 0; i < N_PELLETS; i++)
    struck[i] =
        fire_bullet (fight, world, muzzle,
                     i == 0 ? aim : mw_vec3_unit (mw_vec3_add (aim, spreads[i - 1])), 0.05F);

  for (int i = 0; i < N_PELLETS; i++)
    if (struck[i] != NULL)
      {
        struck[i]->velocity = mw_vec3_advance (
            struck[i]->velocity, mw_vec3_unit (mw_vec3_add (aim, MW_VEC3 (0, 0.5F, 0))), 5);
        struck[i]->position.y += struck[i]->is_knight ? 0.2F : 0;
        has_struck = TRUE;
      }

  return has_struck;
}

gboolean
mw_fight_shoot (MwFight *fight, const MwWorld *world, MwVec3 jitter)
{
  const MwBody *body = &fight->body;
  MwVec3 muzzle = locate_muzzle (&fight->hold, body);

  if (body->gun == MW_SHOTGUN)
    return fire_shotgun (fight, world, muzzle);
  if (body->gun == MW_LASER_RIFLE)
    return fire_bullet (fight, world, muzzle, body->aim, 1) != NULL;

  return fire_bullet (fight, world, muzzle,
                      mw_vec3_unit (mw_vec3_advance (body->aim, jitter, 0.03F)), 0.2F)
         != NULL;
}
