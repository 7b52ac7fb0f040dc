#include "mw-level-balance.h"

#include "mw-level-caps.h"
#include "mw-level-threats.h"

#define N_GUNS 3
#define DETOUR 12 /* tiles */
#define SHELLS_AT_START 32

static const struct
{
  guint8 pickup;
  int capacity, rounds_per_kill;
} guns[N_GUNS] = { { MW_THING_SHELLS, 64, 4 },
                   { MW_THING_BULLETS, 128, 8 },
                   { MW_THING_LASER, 18, 2 } };

typedef struct
{
  int rounds[N_GUNS];
  int spares[N_GUNS]; /* pickups that wait until the gun is empty */
  int kills;
} Arsenal;

static gboolean
spend (Arsenal *arsenal, int gun, int rounds)
{
  if (arsenal->rounds[gun] < rounds && arsenal->spares[gun] > 0)
    {
      arsenal->spares[gun]--;
      arsenal->rounds[gun] = guns[gun].capacity;
    }
  if (arsenal->rounds[gun] < rounds)
    return FALSE;

  arsenal->rounds[gun] -= rounds;
  return TRUE;
}

static int
count_possible_kills (const Arsenal *arsenal)
{
  int kills = arsenal->kills;

  for (int gun = 0; gun < N_GUNS; gun++)
    kills += (arsenal->rounds[gun] + arsenal->spares[gun] * guns[gun].capacity)
             / guns[gun].rounds_per_kill;

  return kills;
}

static void
meet (guint8 thing, Arsenal *arsenal, MwEncounter *state)
{
  gboolean is_alive = mw_tile_is_enemy (thing);

  state->enemies += is_alive;
  state->health += thing == MW_THING_HEALTH;

  for (int gun = 0; gun < N_GUNS; gun++)
    {
      arsenal->spares[gun] += thing == guns[gun].pickup;
      if (is_alive && spend (arsenal, gun, guns[gun].rounds_per_kill))
        {
          arsenal->kills++;
          is_alive = FALSE;
        }
    }
}

static gboolean
is_met (const MwTerrain *terrain, const MwLevelRoute *route, MwPoint thing, MwVoxel player)
{
  int dx = thing.x - player.cell.x, dy = thing.y - player.cell.y;

  if (dx * dx + dy * dy > DETOUR * DETOUR)
    return FALSE;
  if (mw_tile_is_enemy (mw_map_get (terrain->level, thing)))
    return dx * dx + dy * dy <= MW_GRUNT_RANGE * MW_GRUNT_RANGE
           && mw_enemy_sees (terrain, thing, player);

  int height = mw_thing_get_voxel (terrain->level, thing).height;

  return (route->reached[mw_map_index (terrain->level, thing)] >> height & 1) != 0;
}

MwBalance *
mw_balance_new (const MwMap *level, const MwLevelRoute *route)
{
  const GArray *waypoints = route->waypoints;
  static const int shells_per_move[MW_N_SKILLS] = {
    [MW_SKILL_BLAST] = 1, [MW_SKILL_CHAINED_BLASTS] = 3
  };
  MwBalance *balance = g_array_new (FALSE, FALSE, sizeof (MwEncounter));
  g_autoptr (GArray) things = mw_caps_find_kept (0, MW_N_CAPS - 1, level);
  Arsenal arsenal = { { SHELLS_AT_START } };
  MwEncounter state = { 0 };
  const MwTerrain terrain = mw_terrain_of (level);

  for (guint step = 0; step < waypoints->len; step++)
    {
      const MwWaypoint *waypoint = &g_array_index (waypoints, MwWaypoint, step);
      guint before = things->len;

      spend (&arsenal, 0, shells_per_move[waypoint->skill]);

      /* The loop runs backwards, so that pickups come before enemies. */
      for (guint i = things->len; i-- > 0;)
        if (is_met (&terrain, route, g_array_index (things, MwPoint, i), waypoint->position))
          {
            meet (mw_thing_on_floor (mw_map_get (level, g_array_index (things, MwPoint, i)),
                                     MW_FLOOR_ONE),
                  &arsenal, &state);
            g_array_remove_index (things, i);
          }

      state.step = (int) step;
      state.armed_for = count_possible_kills (&arsenal);
      if (step == 0 || things->len < before || waypoint->skill >= MW_SKILL_BLAST
          || step + 1 == waypoints->len)
        g_array_append_val (balance, state);
    }

  return balance;
}

const MwEncounter *
mw_balance_find_shortage (const MwBalance *balance)
{
  for (guint i = 0; i < balance->len; i++)
    if (g_array_index (balance, MwEncounter, i).enemies
        > g_array_index (balance, MwEncounter, i).armed_for)
      return &g_array_index (balance, MwEncounter, i);

  return NULL;
}
