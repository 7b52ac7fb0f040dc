/* A simulated player notices enemies, decides whether to fight, chooses a gun, and aims. */

#include "mw-player.h"

#define FIELD_OF_VIEW 110 /* degrees */
#define EARSHOT 45        /* An enemy this near is noticed from behind too. */
#define FRUITLESS_FRAMES (3 * MW_FRAME_RATE)
#define ERROR_INTERVAL 12 /* frames for which an error of aim lasts */
#define RECOIL_REACH 24

/* A gun is worth firing up to this distance, and this is the order of preference. */
static const struct
{
  MwGun gun;
  double range;
} guns[] = { { MW_MACHINE_GUN, 230 }, { MW_LASER_RIFLE, 330 }, { MW_SHOTGUN, 36 } };

static double
to_degrees (double radians)
{
  return radians * 180 / G_PI;
}

/* Returns the same angle, from -180 to 180. */
static double
wrap (double degrees)
{
  return degrees - 360 * round (degrees / 360);
}

/* Returns the way from the player's eye to the enemy's head. */
static MwVec3
get_line (const MwBody *body, const MwEnemy *enemy)
{
  MwVec3 line = mw_vec3_subtract (enemy->position, body->position);

  line.y += 0.45F * mw_enemy_get_size (enemy).y - MW_EYE_ABOVE_MIDDLE;
  return line;
}

static double
get_yaw (MwVec3 line)
{
  return to_degrees (atan2f (line.x, line.z));
}

/* The player sees an enemy if that sees the player. */
void
mw_player_watch_enemies (MwPlayer *player, const MwFight *fight)
{
  for (int i = 0; i < fight->n_enemies; i++)
    {
      const MwEnemy *enemy = &fight->enemies[i];
      guint16 *watched = &player->gunner.watched[i];

      if (enemy->health <= 0 || !enemy->sees_player)
        {
          *watched -= *watched > 0;
          continue;
        }

      MwVec3 line = get_line (&fight->body, enemy);

      if (*watched < 2 * player->traits->reaction
          && (*watched > 0 || enemy->pose == MW_POSE_FIRING || mw_vec3_length (line) < EARSHOT
              || 2 * fabs (wrap (get_yaw (line) - fight->body.controls.yaw)) < FIELD_OF_VIEW))
        ++*watched;
    }
}

/* Returns whether a shot along @line would throw the player off an edge or into thorns. */
static gboolean
is_recoil_dangerous (const MwPlayer *player, const MwBody *body, MwVec3 line)
{
  const MwWorld *world = player->navigator.world;
  int height = player->navigator.place.height;

  for (int steps = 1; steps <= 2; steps++)
    {
      MwPoint cell = mw_vec3_get_cell (mw_vec3_advance (body->position, mw_vec3_flatten (line),
                                                        (float) -steps * RECOIL_REACH / 2));
      const MwTile *terrain = mw_terrain_lookup (mw_world_get_terrain (world, cell));

      if (terrain->symbol == MW_TILE_THORNS)
        return TRUE;
      if (!(terrain->free_heights >> height & 1))
        return FALSE;
      if (!(terrain->standing_heights >> height & 1))
        return TRUE;
    }

  return FALSE;
}

/* Returns the gun for @enemy, or MW_N_GUNS if it is better to run on. */
static MwGun
choose_gun (const MwPlayer *player, const MwBody *body, const MwEnemy *enemy)
{
  MwVec3 line = get_line (body, enemy);

  for (guint i = 0; i < G_N_ELEMENTS (guns); i++)
    {
      MwGun gun = guns[i].gun;

      if (body->ammo[gun] > 0 && mw_vec3_length (line) < guns[i].range
          && (gun != MW_SHOTGUN || body->ammo[gun] > mw_navigator_count_shells (&player->navigator))
          && (gun == MW_MACHINE_GUN || !is_recoil_dangerous (player, body, line)))
        return gun;
    }

  return MW_N_GUNS;
}

/* Returns the nearest enemy that can be fought, or -1. The present target is not left lightly. */
static int
choose_target (const MwPlayer *player, const MwFight *fight)
{
  const MwGunner *gunner = &player->gunner;
  double nearest = G_MAXDOUBLE;
  int best = -1;

  for (int i = 0; i < fight->n_enemies; i++)
    {
      const MwEnemy *enemy = &fight->enemies[i];

      if (enemy->health <= 0 || !enemy->sees_player || gunner->watched[i] < player->traits->reaction
          || player->frame < gunner->ignored_until[i])
        continue;

      double distance =
          mw_vec3_length (get_line (&fight->body, enemy)) * (i == gunner->target ? 0.6 : 1);

      if (distance < nearest && choose_gun (player, &fight->body, enemy) != MW_N_GUNS)
        {
          nearest = distance;
          best = i;
        }
    }

  return best;
}

/* The difference of two uniform draws makes small errors likelier than large ones. */
static double
draw_error (MwPlayer *player)
{
  double first = mw_random_fraction (&player->random);

  return 2.45 * player->traits->aim_error * (first - mw_random_fraction (&player->random));
}

/* Turns the view towards @enemy, and returns whether the player believes that it is on target. */
static gboolean
aim (MwPlayer *player, const MwBody *body, const MwEnemy *enemy, MwControls *controls)
{
  const MwTraits *traits = player->traits;
  MwVec3 line = get_line (body, enemy);
  MwVector *error = &player->gunner.error;

  if (player->frame % ERROR_INTERVAL == 0)
    {
      error->x = draw_error (player);
      error->y = draw_error (player);
    }

  double yaw = get_yaw (line) + error->x - traits->steadiness * to_degrees (body->kick.y);
  double pitch = to_degrees (atan2f (-line.y, hypotf (line.x, line.z))) + error->y
                 - traits->steadiness * to_degrees (body->kick.x);
  MwVector turn = { wrap (yaw - body->controls.yaw), pitch - body->controls.pitch };
  double length = mw_vector_length (turn);
  double share = MIN (0.6, traits->turn_speed / (length + 1e-9));

  controls->yaw = round (100 * wrap (body->controls.yaw + share * turn.x)) / 100;
  controls->pitch =
      round (100 * CLAMP (body->controls.pitch + share * turn.y, -MW_MAX_PITCH, MW_MAX_PITCH))
      / 100;
  return length < 0.5 + to_degrees (atan2f (mw_enemy_get_size (enemy).x, mw_vec3_length (line)));
}

/* An enemy that the shots do not reach, as behind a corner, is left alone for a while. */
static void
note_effect (MwPlayer *player, int target, const MwEnemy *enemy)
{
  MwGunner *gunner = &player->gunner;

  if (target != gunner->target || enemy->health < gunner->target_health)
    gunner->fruitless_frames = 0;
  if (++gunner->fruitless_frames > FRUITLESS_FRAMES)
    gunner->ignored_until[target] = player->frame + FRUITLESS_FRAMES;

  gunner->target = target;
  gunner->target_health = enemy->health;
}

gboolean
mw_player_fight (MwPlayer *player, const MwFight *fight, MwControls *controls)
{
  const MwBody *body = &fight->body;
  int target = choose_target (player, fight);

  if (target < 0)
    return FALSE;

  const MwEnemy *enemy = &fight->enemies[target];
  MwGun gun = choose_gun (player, body, enemy);
  gboolean is_on_target = aim (player, body, enemy, controls);
  MwVector way = mw_vector_between (mw_pilot_get_position (body), player->target);

  note_effect (player, target, enemy);
  if (gun != body->gun)
    controls->keys = (MW_KEY_FIRST_GUN << gun) & ~body->controls.keys;
  else
    controls->keys = is_on_target && body->is_grounded ? MW_KEY_FIRE : 0;

  /* It stands its ground with a gun that reaches far, unless it is after a pickup. */
  if ((gun == MW_SHOTGUN || player->pickup >= 0) && mw_vector_length (way) > 2)
    controls->keys |= mw_pilot_choose_keys (controls->yaw, way);
  return TRUE;
}
