#include "mw-fight.h"

#include "mw-level-caps.h"

#define HEALTH_AT_LOADING 1.5F
#define HEALTH_SCATTER 9

typedef struct
{
  MwFight *fight;
  const MwWorld *world;
} Scene;

static void
add_enemies (MwFight *fight, const MwWorld *world, int cap)
{
  g_autoptr (GArray) homes = mw_caps_find_kept (cap, cap, world->tiles);

  MW_FOR_EACH_POINT (home, homes)
    fight->enemies[fight->n_enemies++] = (MwEnemy){ cap == MW_CAP_KNIGHTS, *home };
}

void
mw_fight_init (MwFight *fight, const MwWorld *world, const guint64 *seed)
{
  *fight = (MwFight){ mw_body_at_start (world), { MW_VEC3 (0, 3, 0), MW_VEC3 (0, 1, 0) } };
  mw_body_set_seed (&fight->body, seed);

  for (int i = 0; i < world->pickup_count; i++)
    if (mw_thing_lookup (mw_map_get (world->tiles, world->pickups[i]))->symbol == MW_THING_HEALTH)
      {
        fight->pickup_offsets[i].x = HEALTH_SCATTER * mw_body_draw_number (&fight->body);
        fight->pickup_offsets[i].z = HEALTH_SCATTER * mw_body_draw_number (&fight->body);
      }

  add_enemies (fight, world, MW_CAP_GRUNTS);
  fight->n_grunts = fight->n_enemies;
  add_enemies (fight, world, MW_CAP_KNIGHTS);

  /* Enemies are stronger and quicker after loading than after the player's death. */
  mw_fight_revive_enemies (fight, world);
  for (int i = 0; i < fight->n_enemies; i++)
    {
      fight->enemies[i].health = HEALTH_AT_LOADING;
      fight->enemies[i].wait = 0;
    }
}

static gboolean
shoot (gpointer data, MwVec3 jitter)
{
  const Scene *scene = data;

  return mw_fight_shoot (scene->fight, scene->world, jitter);
}

static void
prepare_to_move (gpointer data)
{
  MwFight *fight = ((Scene *) data)->fight;

  mw_gun_hold_prepare (&fight->hold, &fight->body);
}

void
mw_fight_step (MwFight *fight, const MwWorld *world, MwControls controls)
{
  const MwBodyHooks hooks = { fight->pickup_offsets, fight->ends_at_death, shoot, prepare_to_move,
                              &(Scene){ fight, world } };
  MwFrameEnd end = mw_body_step_with (&fight->body, world, controls, &hooks);

  if (end == MW_FRAME_MOVED)
    mw_gun_hold_follow (&fight->hold, &fight->body);
  if (end == MW_FRAME_RESTARTED)
    mw_fight_revive_enemies (fight, world);
  if (end != MW_FRAME_OVER)
    mw_fight_move_enemies (fight, world);
}

int
mw_fight_count_kills (const MwFight *fight)
{
  int kills = 0;

  for (int i = 0; i < fight->n_enemies; i++)
    kills += fight->enemies[i].health <= 0;

  return kills;
}
