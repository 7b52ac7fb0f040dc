#include "mw-level-ammo.h"

#include "mw-level-caps.h"

#define N_GUNS 3
#define SHOTGUN 0      /* its index in guns */
#define DETOUR 12      /* tiles */
#define SHELL_DETOUR 1 /* tiles */
#define SHELLS_AT_START 32
#define GRUNT_RANGE 8.33 /* tiles */

/* These heights are in tiles above the feet. */
#define ENEMY_EYE 0.17
#define PLAYER_MIDDLE 0.075

static const struct
{
  guint8 pickup;
  int capacity, rounds_per_kill;
} guns[N_GUNS] = { { MW_THING_SHELLS, 64, 4 },
                   { MW_THING_BULLETS, 128, 8 },
                   { MW_THING_LASER, 18, 2 } };

/* This is what the playtest usually needs. */
static const int shells_per_move[MW_N_SKILLS] = {
  [MW_SKILL_BLAST] = 1, [MW_SKILL_CHAINED_BLASTS] = 3
};

typedef struct
{
  int rounds[N_GUNS];
  int spares[N_GUNS]; /* pickups that wait until the gun is empty */
  int kills;
} Arsenal;

gboolean
mw_enemy_sees (const MwTerrain *terrain, MwVoxel standing, MwVoxel player)
{
  MwPoint enemy = standing.cell;
  int dx = ABS (player.cell.x - enemy.x), dy = ABS (player.cell.y - enemy.y);
  double eye = standing.height + ENEMY_EYE, rise = player.height + PLAYER_MIDDLE - eye;
  MwPoint cell = enemy;

  for (int x = 0, y = 0, entry = (int) eye; x <= dx && y <= dy;)
    {
      gboolean across = (2 * x + 1) * dy < (2 * y + 1) * dx;
      double share = x == dx && y == dy ? 1 : across ? (x + 0.5) / dx : (y + 0.5) / dy;
      int exit = (int) (eye + rise * share);
      guint8 tile = mw_map_get (terrain->level, cell);
      guint passed = (2U << MAX (entry, exit)) - (1U << MIN (entry, exit));

      if ((passed & ~terrain->free[tile]) != 0)
        return FALSE;

      entry = exit;
      x += across;
      y += !across;
      cell = MW_POINT (enemy.x + (player.cell.x < enemy.x ? -x : x),
                       enemy.y + (player.cell.y < enemy.y ? -y : y));
    }

  return TRUE;
}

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
meet (guint8 thing, Arsenal *arsenal, MwShortage *state)
{
  gboolean is_alive = mw_tile_is_enemy (thing);

  state->enemies += is_alive;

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
    return dx * dx + dy * dy <= GRUNT_RANGE * GRUNT_RANGE
           && mw_enemy_sees (terrain, mw_thing_get_voxel (terrain->level, thing), player);

  int height = mw_thing_get_voxel (terrain->level, thing).height;

  return (route->reached[mw_map_index (terrain->level, thing)] >> height & 1) != 0;
}

gboolean
mw_route_find_shortage (const MwMap *level, const MwLevelRoute *route, MwShortage *shortage)
{
  const GArray *waypoints = route->waypoints;
  g_autoptr (GArray) things = mw_caps_find_kept (0, MW_N_CAPS - 1, level);
  Arsenal arsenal = { { SHELLS_AT_START } };
  const MwTerrain terrain = mw_terrain_of (level);

  shortage->enemies = 0;
  for (guint step = 0; step < waypoints->len; step++)
    {
      const MwWaypoint *waypoint = &g_array_index (waypoints, MwWaypoint, step);

      spend (&arsenal, SHOTGUN, shells_per_move[waypoint->skill]);

      /* The loop runs backwards, so that pickups come before enemies. */
      for (guint i = things->len; i-- > 0;)
        if (is_met (&terrain, route, g_array_index (things, MwPoint, i), waypoint->position))
          {
            meet (mw_thing_on_floor (mw_map_get (level, g_array_index (things, MwPoint, i)),
                                     MW_FLOOR_ONE),
                  &arsenal, shortage);
            g_array_remove_index (things, i);
          }

      shortage->cell = waypoint->position.cell;
      if (shortage->enemies > count_possible_kills (&arsenal))
        return TRUE;
    }

  return FALSE;
}

/* A pickup fills the shotgun, so it counts only where the route passes it. */
gboolean
mw_route_find_lack_of_shells (const MwMap *level, const MwLevelRoute *route, MwPoint *cell)
{
  g_autoptr (GArray) pickups = mw_caps_find_kept (MW_CAP_AMMO, MW_CAP_AMMO, level);
  int shells = SHELLS_AT_START;

  for (guint step = 1; step < route->waypoints->len; step++)
    {
      const MwWaypoint *to = &g_array_index (route->waypoints, MwWaypoint, step);

      *cell = to[-1].position.cell;
      for (guint i = pickups->len; i-- > 0;)
        {
          MwPoint pickup = g_array_index (pickups, MwPoint, i);

          if (mw_thing_lookup (mw_map_get (level, pickup))->symbol == MW_THING_SHELLS
              && mw_point_distance (pickup, *cell) <= SHELL_DETOUR)
            {
              shells = guns[SHOTGUN].capacity;
              g_array_remove_index_fast (pickups, i);
            }
        }

      shells -= shells_per_move[to->skill];
      if (shells < 0)
        return TRUE;
    }

  return FALSE;
}
