#include "mw-player.h"

#include <glib/gi18n.h>

#define SURVEY_INTERVAL 8            /* frames */
#define PATIENCE (8 * MW_FRAME_RATE) /* with one pickup */

const MwTraits mw_traits[MW_N_PLAYERS] = {
  [MW_NOVICE] = { "novice", N_ ("Novice"), 45, 3.0, 4, 0.3, 0.12, 4, 3 },
  [MW_AVERAGE] = { "average", N_ ("Average"), 24, 1.6, 8, 0.7, 0.05, 6, 7 },
  [MW_EXPERT] = { "expert", N_ ("Expert"), 11, 0.6, 16, 1.0, 0.01, 7.5F, 12 },
};

void
mw_player_init (MwPlayer *player, const MwCourse *course, MwPlayerType type, guint64 seed)
{
  *player = (MwPlayer){ &mw_traits[type], { seed }, .gunner.target = -1, .pickup = -1 };
  mw_navigator_init (&player->navigator, course);
  player->target = mw_pilot_locate (course->playtest->world->start);
}

void
mw_player_clear (MwPlayer *player)
{
  mw_navigator_clear (&player->navigator);
  g_clear_pointer (&player->script, g_array_unref);
}

/* Returns how many tiles the player would go for the pickup on @tile. */
static guint
get_worth (const MwPlayer *player, const MwFight *fight, guint8 tile)
{
  const MwBody *body = &fight->body;
  MwGun gun = mw_gun_for_pickup (tile);
  guint detour = player->traits->detour;

  if (gun == MW_N_GUNS)
    return body->health <= player->traits->low_health / 2 ? 2 * detour
           : body->health <= player->traits->low_health   ? detour
                                                          : 0;
  if (gun == MW_SHOTGUN && body->ammo[gun] < mw_gun_get_capacity (gun) / 2
      && body->ammo[gun] < mw_navigator_count_shells (&player->navigator))
    return 4 * detour;

  return 3 * body->ammo[gun] < mw_gun_get_capacity (gun)
                 && mw_fight_count_kills (fight) < fight->n_enemies
             ? detour
             : 0;
}

/* Returns the nearest pickup on this ground that is worth the way, or -1. */
static int
choose_pickup (const MwPlayer *player, const MwFight *fight)
{
  const MwWorld *world = player->navigator.world;
  guint fewest = MW_NOT_ON_THIS_GROUND;
  int best = -1;

  for (int i = 0; i < world->pickup_count; i++)
    {
      guint steps = mw_navigator_get_steps (&player->navigator,
                                            mw_thing_get_voxel (world->tiles, world->pickups[i]));

      if (steps < fewest && !((fight->body.taken | player->spurned) >> i & 1)
          && steps < get_worth (player, fight, mw_map_get (world->tiles, world->pickups[i])))
        {
          fewest = steps;
          best = i;
        }
    }

  return best;
}

static void
choose_destination (MwPlayer *player, const MwFight *fight)
{
  MwNavigator *navigator = &player->navigator;
  int pickup = choose_pickup (player, fight);

  if (pickup != player->pickup)
    player->pickup_since = player->frame;
  else if (pickup >= 0 && player->frame > player->pickup_since + PATIENCE)
    player->spurned |= G_GUINT64_CONSTANT (1) << pickup;

  player->pickup = pickup;
  if (pickup >= 0)
    mw_navigator_head_for (navigator, navigator->world->pickups[pickup]);

  player->target = mw_navigator_get_target (navigator, &fight->body);
  if (pickup >= 0 && navigator->path->len == 1)
    {
      player->target.x += fight->pickup_offsets[pickup].x;
      player->target.y += fight->pickup_offsets[pickup].z;
    }
}

/* Returns FALSE if the script is over, or if an enemy has knocked the player out of it. */
static gboolean
follow_script (MwPlayer *player, const MwFight *fight, MwControls *controls)
{
  if (player->script == NULL)
    return FALSE;

  /* In the air it is best to carry on. */
  if (player->script_frame < player->script->len
      && (fight->pushes == player->pushes || !fight->body.is_grounded))
    {
      *controls = g_array_index (player->script, MwControls, player->script_frame++);
      return TRUE;
    }

  g_clear_pointer (&player->script, g_array_unref);
  player->next_survey = player->frame;
  return FALSE;
}

static void
begin_special_move (MwPlayer *player, const MwFight *fight)
{
  MwNavigator *navigator = &player->navigator;

  player->target = mw_pilot_locate (
      g_array_index (navigator->route, MwWaypoint, navigator->exit + 1).position.cell);
  player->script = mw_navigator_plan_special_move (navigator, &fight->body,
                                                   player->traits->clumsiness, &player->random);
  player->script_frame = 0;
  player->pushes = fight->pushes;
  if (player->script == NULL)
    {
      player->target = mw_pilot_get_position (&fight->body);
      player->next_survey = player->frame;
    }
}

MwControls
mw_player_decide (MwPlayer *player, const MwFight *fight)
{
  const MwBody *body = &fight->body;
  MwControls controls;

  player->frame++;
  mw_player_watch_enemies (player, fight);
  if (follow_script (player, fight, &controls))
    return controls;

  gboolean has_surveyed =
      player->frame >= player->next_survey && mw_navigator_survey (&player->navigator, body);

  if (has_surveyed)
    {
      player->next_survey = player->frame + SURVEY_INTERVAL;
      choose_destination (player, fight);
    }
  if (mw_player_fight (player, fight, &controls))
    return controls;

  if (has_surveyed && player->pickup < 0
      && mw_navigator_needs_special_move (&player->navigator, body))
    begin_special_move (player, fight);
  if (follow_script (player, fight, &controls))
    return controls;

  MwVector way = mw_vector_between (mw_pilot_get_position (body), player->target);

  /* While it turns round, it already steps sideways or backwards. */
  controls = mw_pilot_look (body, mw_pilot_get_bearing (way), 0);
  controls.keys = mw_vector_length (way) > 2 ? mw_pilot_choose_keys (controls.yaw, way) : 0;
  return controls;
}
