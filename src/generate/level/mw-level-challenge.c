/* The enemies of a challenge are drawn once, as a list of which every prefix is well spread.
 * Simulated players then decide how many of them the level gets. */

#include "mw-level-challenge.h"

#include "mw-level-ammo.h"
#include "mw-level-caps.h"
#include "mw-level-terrain.h"
#include "mw-level-things.h"
#include "mw-play-problems.h"

#include <glib/gi18n.h>

#define QUIET_SHARE 0.15 /* of the route, at its beginning */
#define QUIET_DISTANCE 9 /* An enemy must not see the start from this near. */
#define MAX_ASIDE 3      /* tiles from the route */
#define ROUTE_PER_ENEMY 2
#define MAX_SIDE_REWARDS 8
#define SIDE_SPACING 4 /* tiles between them */
#define PROBING_RUNS 16
#define MAX_CORRECTIONS 4

static const MwChoice choices[] = { { "any", N_ ("Any") },
                                    { "easy", N_ ("Easy") },
                                    { "medium", N_ ("Medium") },
                                    { "hard", N_ ("Hard") },
                                    { NULL } };

const MwOptionSpec mw_option_challenge = {
  "challenge",
  N_ ("Challenge"),
  N_ ("The rating that enemies and pickups are arranged for"),
  MW_OPTION_CHOICE,
  "any",
  .choices = choices
};

/* For each rating, these are the tiles of route for each pickup, and the aim of the search: a level
 * is still too easy while more runs finish and they take less damage than this. */
static const struct
{
  double route_per_health, route_per_ammo, finished, damage;
} targets[] = {
  [MW_RATING_EASY] = { 25, 35, 0.95, 3 },
  [MW_RATING_MEDIUM] = { 30, 40, 0.85, 8 },
  [MW_RATING_HARD] = { 45, 45, 0.45, G_MAXDOUBLE },
};

/* A site is plain ground beside the route. */
typedef struct
{
  MwPoint cell;
  double progress; /* from 0 at the start to 1 at the finish */
  int aside;
} Site;

typedef struct
{
  MwPoint cell;
  guint8 thing;
} Placement;

typedef struct
{
  MwMap *level;
  MwRandom *random;
  MwProgress *progress;
  const MwLevelRoute *route;
  GArray *sites, *enemies;
} Arrangement;

MwRating
mw_options_get_challenge (const MwOptions *options)
{
  for (MwRating rating = MW_RATING_EASY; rating <= MW_RATING_HARD; rating++)
    if (mw_options_is (options, mw_option_challenge.name, mw_rating_get_name (rating)))
      return rating;

  return MW_RATING_NONE;
}

/* A tile belongs to the nearest waypoint on its floor from which it can be seen. */
static void
list_sites (Arrangement *self, guint8 *is_listed)
{
  const GArray *waypoints = self->route->waypoints;
  const MwTerrain terrain = mw_terrain_of (self->level);

  for (int aside = 0; aside <= MAX_ASIDE; aside++)
    for (guint step = 0; step < waypoints->len; step++)
      {
        MwVoxel on_route = g_array_index (waypoints, MwWaypoint, step).position;

        MW_FOR_EACH_CELL (cell, mw_rect_intersect (mw_rect_around (on_route.cell, aside),
                                                   mw_map_bounds (self->level)))
          {
            guint8 tile = mw_map_get (self->level, cell);

            if (is_listed[mw_map_index (self->level, cell)] || !mw_tile_is_plain (tile)
                || terrain.stands[tile] != 1U << on_route.height
                || self->route->reached[mw_map_index (self->level, cell)] == 0
                || !mw_enemy_sees (&terrain, on_route, (MwVoxel){ cell, on_route.height }))
              continue;

            is_listed[mw_map_index (self->level, cell)] = TRUE;
            g_array_append_vals (self->sites,
                                 &(Site){ cell, (double) step / waypoints->len, aside }, 1);
          }
      }
}

/* Removes the site that best suits @progress and @aside from the list. */
static gboolean
take_site (Arrangement *self, double progress, int aside, Site *site)
{
  double least = G_MAXDOUBLE;
  guint best = 0;

  for (guint i = 0; i < self->sites->len; i++)
    {
      const Site *each = &g_array_index (self->sites, Site, i);
      double cost = ABS (each->progress - progress) + 0.02 * ABS (each->aside - aside)
                    + 0.05 * mw_random_fraction (self->random);

      if (cost < least)
        {
          least = cost;
          best = i;
        }
    }

  if (self->sites->len == 0)
    return FALSE;

  *site = g_array_index (self->sites, Site, best);
  g_array_remove_index (self->sites, best);
  return TRUE;
}

static void
put_pickup (Arrangement *self, double progress, guint8 thing)
{
  int cap = thing == MW_THING_HEALTH ? MW_CAP_HEALTH : MW_CAP_AMMO;
  g_autoptr (GArray) present = mw_cap_find_things (&mw_caps[cap], self->level);
  Site site;

  if ((int) present->len < mw_caps[cap].limit && take_site (self, progress, 1, &site))
    mw_level_put_thing (self->level, site.cell, thing);
}

/* A gun comes before the first fight, better ones later, and health where the fights have grown. */
static void
put_pickups (Arrangement *self, MwRating rating, double thrift)
{
  static const guint8 guns[] = { MW_THING_BULLETS, MW_THING_SHELLS, MW_THING_LASER };
  double length = self->route->waypoints->len * (1 - 0.7 * thrift);
  int ammo = (int) ceil (length / targets[rating].route_per_ammo),
      health = (int) lround (length / targets[rating].route_per_health);

  for (int i = 0; i < ammo; i++)
    put_pickup (self, 0.08 + 0.8 * i / ammo, guns[i % G_N_ELEMENTS (guns)]);
  for (int i = 0; i < health; i++)
    put_pickup (self, sqrt ((i + 1.0) / (health + 1)), MW_THING_HEALTH);
}

static gboolean
threatens_start (const Arrangement *self, MwPoint cell)
{
  const MwTerrain terrain = mw_terrain_of (self->level);
  MwVoxel start = g_array_index (self->route->waypoints, MwWaypoint, 0).position;
  MwVoxel enemy = { cell, g_bit_nth_lsf (terrain.stands[mw_map_get (self->level, cell)], -1) };

  return hypot (cell.x - start.cell.x, cell.y - start.cell.y) < QUIET_DISTANCE
         && mw_enemy_sees (&terrain, enemy, start);
}

static gboolean
has_thing_near (const MwMap *level, MwPoint cell, int distance)
{
  MW_FOR_EACH_CELL (near, mw_rect_around (cell, distance))
    if (mw_thing_lookup (mw_level_get (level, near)) != NULL)
      return TRUE;

  return FALSE;
}

/* Open ground away from the route gets a few rewards, each with a guard beside it. */
static void
furnish_side_rooms (Arrangement *self, const guint8 *is_on_the_way)
{
  static const guint8 rewards[] = { MW_THING_HEALTH, MW_THING_SHELLS, MW_THING_HEALTH,
                                    MW_THING_LASER };
  MwShuffle cells = mw_shuffle_begin (self->random, mw_map_area (self->level));
  guint32 index;

  for (guint count = 0; count < MAX_SIDE_REWARDS && mw_shuffle_next (&cells, &index);)
    {
      MwPoint cell = mw_map_point (self->level, index), guard = { cell.x + 1, cell.y - 1 };
      gboolean is_aside = self->route->reached[index] != 0
                          && mw_level_is_open_ground (self->level, cell)
                          && !has_thing_near (self->level, cell, SIDE_SPACING);

      MW_FOR_EACH_CELL (near,
                        mw_rect_intersect (mw_rect_around (cell, 2), mw_map_bounds (self->level)))
        is_aside &= !is_on_the_way[mw_map_index (self->level, near)];
      if (!is_aside)
        continue;

      mw_level_put_thing (self->level, cell, rewards[count++ % G_N_ELEMENTS (rewards)]);
      if (mw_tile_is_plain (mw_level_get (self->level, guard)) && !threatens_start (self, guard))
        mw_level_put_thing (self->level, guard,
                            mw_random_chance (self->random, 40) ? MW_THING_KNIGHT : MW_THING_GRUNT);
    }
}

/* Enemies do not stand shoulder to shoulder. */
static void
drop_sites_beside (Arrangement *self, MwPoint cell)
{
  for (guint i = self->sites->len; i-- > 0;)
    if (mw_point_distance (g_array_index (self->sites, Site, i).cell, cell) == 1)
      g_array_remove_index (self->sites, i);
}

/* Multiples of the golden ratio are spread evenly however many are taken, and their square roots
 * lie ever closer towards the end. */
static void
list_enemies (Arrangement *self)
{
  guint most = MIN (self->route->waypoints->len / ROUTE_PER_ENEMY + 4,
                    (guint) mw_caps[MW_CAP_GRUNTS].limit * 3 / 2);
  int counts[2] = { 0, 0 };
  Site site;

  for (int i = 0;
       self->enemies->len < most
       && take_site (self, QUIET_SHARE + (1 - QUIET_SHARE) * sqrt (fmod (0.8 + i * 0.618034, 1)), 2,
                     &site);
       i++)
    {
      gboolean is_knight = mw_random_fraction (self->random) < 0.5 * site.progress;

      if (site.progress < QUIET_SHARE || threatens_start (self, site.cell)
          || ++counts[is_knight] > mw_caps[MW_CAP_GRUNTS].limit - MAX_SIDE_REWARDS)
        continue;

      drop_sites_beside (self, site.cell);
      g_array_append_vals (self->enemies,
                           &(Placement){ site.cell, is_knight ? MW_THING_KNIGHT : MW_THING_GRUNT },
                           1);
    }
}

/* Gives the level only the first @count enemies. Returns how it plays, or NULL when cancelled. */
static MwBalance *
try_count (Arrangement *self, guint count, int runs)
{
  for (guint i = 0; i < self->enemies->len; i++)
    {
      const Placement *enemy = &g_array_index (self->enemies, Placement, i);

      if (i < count)
        mw_level_put_thing (self->level, enemy->cell, enemy->thing);
      else
        mw_level_remove_thing (self->level, enemy->cell);
    }

  return mw_balance_new (self->level, &(MwBalanceSpec){ MW_AVERAGE, runs, MW_DEFAULT_BALANCE_SEED },
                         self->progress, NULL);
}

/* A few runs for each count find the region, and then the full rating decides. */
static gboolean
choose_count (Arrangement *self, MwRating rating)
{
  guint low = 1, high = self->enemies->len;

  while (low + high / 12 < high)
    {
      guint middle = (2 * low + high) / 3;
      g_autoptr (MwBalance) probe = try_count (self, middle, PROBING_RUNS);

      if (probe == NULL || probe->runs->len == 0)
        return FALSE;

      if (probe->finished > targets[rating].finished && probe->damage < targets[rating].damage)
        low = middle + 1;
      else
        high = middle;
    }

  for (int corrections = 0, last_change = 0; corrections <= MAX_CORRECTIONS; corrections++)
    {
      g_autoptr (MwBalance) balance =
          low > 0 && low <= self->enemies->len ? try_count (self, low, MW_DEFAULT_RUNS) : NULL;

      if (balance == NULL || balance->rating == rating)
        return balance != NULL;

      int change = balance->rating < rating ? 1 : -1;

      if (change == -last_change)
        return FALSE;
      low += change;
      last_change = change;
    }

  return FALSE;
}

gboolean
mw_level_arrange_challenge (MwMap *level, MwRating rating, double thrift, MwRandom *random,
                            MwProgress *progress)
{
  g_autoptr (MwLevelRoute) route = mw_level_close_shortcuts (level, progress)
                                       ? mw_level_route_new (level, progress, NULL)
                                       : NULL;
  g_autoptr (GArray) sites = g_array_new (FALSE, FALSE, sizeof (Site));
  g_autoptr (GArray) enemies = g_array_new (FALSE, FALSE, sizeof (Placement));
  Arrangement self = { level, random, progress, route, sites, enemies };
  g_autofree guint8 *is_on_the_way = g_malloc0 (mw_map_area (level));
  MwShortage shortage;
  MwPoint attacker;

  if (route == NULL)
    return FALSE;

  list_sites (&self, is_on_the_way);
  furnish_side_rooms (&self, is_on_the_way);
  put_pickups (&self, rating, thrift);
  list_enemies (&self);
  return choose_count (&self, rating) && !mw_level_find_spawn_attacker (level, &attacker)
         && !mw_route_find_shortage (level, route, &shortage);
}
