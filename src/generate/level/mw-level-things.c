#include "mw-level-things.h"

#include "mw-level-ammo.h"
#include "mw-level-caps.h"

#include <math.h>

#define TILES_PER_ENEMY 9 /* at full density */
#define TILES_PER_PICKUP 11
#define QUIET_MOVES 7       /* no enemy stands this near the start */
#define OPEN_GROUND_BONUS 6 /* in moves */

void
mw_level_put_thing (MwMap *level, MwPoint cell, guint8 thing)
{
  mw_map_set (level, cell, mw_thing_put_on (thing, mw_map_get (level, cell)));
}

static int
count_left (const MwMap *level, int cap)
{
  g_autoptr (GArray) found = mw_cap_find_things (&mw_caps[cap], level);

  return MAX (0, mw_caps[cap].limit - (int) found->len);
}

/* Removes a random site from the list. With @late, sites further along the route are likelier. */
static gboolean
take_site (MwRandom *random, GArray *sites, gboolean late, MwThingSite *site)
{
  for (int tries = 0; tries < 50 && sites->len > 0; tries++)
    {
      guint index = mw_random_below (random, sites->len);

      *site = g_array_index (sites, MwThingSite, index);
      if (!late
          || (site->progress > 0 && mw_random_chance (random, 15 + site->progress * 85 / 100)))
        {
          g_array_remove_index_fast (sites, index);
          return TRUE;
        }
    }

  return FALSE;
}

static void
add_enemies (MwRandom *random, MwMap *level, GArray *sites, int count)
{
  int left[] = { count_left (level, MW_CAP_GRUNTS), count_left (level, MW_CAP_KNIGHTS) };
  MwThingSite site;

  for (count = MIN (count, left[0] + left[1]); count > 0 && take_site (random, sites, TRUE, &site);
       count--)
    {
      gboolean knight =
          left[0] == 0 || (left[1] > 0 && mw_random_chance (random, site.progress * 7 / 10));

      mw_level_put_thing (level, site.cell, knight ? MW_THING_KNIGHT : MW_THING_GRUNT);
      left[knight]--;
    }
}

/* Health comes where it is needed, and better weapons later. */
static void
add_pickups (MwRandom *random, MwMap *level, GArray *sites, int count)
{
  int health = MIN (count * 2 / 5, count_left (level, MW_CAP_HEALTH));
  int ammo = MIN (count - count * 2 / 5, count_left (level, MW_CAP_AMMO));
  MwThingSite site;

  for (int i = 0; i < health && take_site (random, sites, TRUE, &site); i++)
    mw_level_put_thing (level, site.cell, MW_THING_HEALTH);

  for (int i = 0; i < ammo && take_site (random, sites, FALSE, &site); i++)
    {
      int tier = site.progress + mw_random_between (random, -30, 30);

      mw_level_put_thing (level, site.cell,
                          tier < 40   ? MW_THING_SHELLS
                          : tier < 80 ? MW_THING_BULLETS
                                      : MW_THING_LASER);
    }
}

void
mw_level_scatter_things (MwGeneration *generation, MwMap *level, GArray *sites)
{
  double tiles = sites->len;

  add_pickups (&generation->random, level, sites,
               (int) ceil (mw_options_get_number (generation->options, "pickups") * tiles
                           / TILES_PER_PICKUP));
  add_enemies (&generation->random, level, sites,
               (int) ceil (mw_options_get_number (generation->options, "enemies") * tiles
                           / TILES_PER_ENEMY));
}

/* Removes the enemy in @area that is nearest to @place. Returns FALSE if there is none. */
static gboolean
remove_nearest_enemy (MwMap *level, const MwRegion *area, MwPoint place)
{
  MwPoint nearest = place;
  int least = G_MAXINT;

  MW_FOR_EACH_IN_REGION (cell, area)
    if (mw_tile_is_enemy (mw_map_get (level, cell)) && mw_point_distance (cell, place) < least)
      {
        least = mw_point_distance (cell, place);
        nearest = cell;
      }

  if (least == G_MAXINT)
    return FALSE;

  mw_level_remove_thing (level, nearest);
  return TRUE;
}

/* Wherever ammunition would run out, this removes the nearest enemies in @area. */
static void
thin_out_enemies (MwMap *level, const MwRegion *area)
{
  g_autoptr (MwLevelRoute) route = mw_level_route_new (level, NULL, NULL);
  MwShortage shortage;

  while (route->waypoints->len > 0 && mw_route_find_shortage (level, route, &shortage))
    if (!remove_nearest_enemy (level, area, shortage.cell))
      return;
}

void
mw_level_furnish (MwGeneration *generation, MwMap *level, const MwRegion *area, MwSkill skill)
{
  g_autoptr (GArray) sites = g_array_new (FALSE, FALSE, sizeof (MwThingSite));
  g_autofree guint32 *moves = NULL;
  guint32 most = 1;
  MwPoint start;

  if (mw_level_find_last (level, MW_THING_START, &start))
    moves = mw_level_count_moves (level, mw_thing_get_voxel (level, start), skill);
  for (gsize i = 0; moves != NULL && i < mw_map_area (level); i++)
    most = MAX (most, moves[i]);

  MW_FOR_EACH_IN_REGION (cell, area)
    {
      guint32 count = moves != NULL ? moves[mw_map_index (level, cell)] : 1;
      MwThingSite site = { cell, moves == NULL ? 50
                                 : count <= MIN (QUIET_MOVES, most / 2)
                                     ? 0
                                     : (int) MAX (1, 100 * count / most) };

      if (count > 0 && mw_tile_is_plain (mw_map_get (level, cell)))
        g_array_append_val (sites, site);
    }

  mw_level_scatter_things (generation, level, sites);
  if (mw_options_get_number (generation->options, "pickups") > 0)
    thin_out_enemies (level, area);
}

MwPoint
mw_level_find_farthest (const MwMap *level, MwPoint from, MwRect area)
{
  MwVoxel position = { from, mw_tile_has_floor (mw_map_get (level, from), MW_FLOOR_ONE)
                                 ? 0
                                 : MW_FLOOR_TWO_HEIGHT };
  g_autofree guint32 *moves = mw_level_count_moves (level, position, MW_SKILL_WALK);
  guint32 most = 0;

  MW_FOR_EACH_CELL (cell, area)
    {
      guint32 count = moves[mw_map_index (level, cell)]
                      + OPEN_GROUND_BONUS * mw_level_is_open_ground (level, cell);

      if (count > most && mw_tile_is_plain (mw_map_get (level, cell)))
        {
          most = count;
          from = cell;
        }
    }

  return from;
}

void
mw_level_face_longest_view (MwMap *level)
{
  static const MwSide sides[] = { MW_SIDE_BOTTOM, MW_SIDE_TOP, MW_SIDE_LEFT };
  MwSide best = MW_SIDE_BOTTOM;
  int longest = 0;
  MwPoint start;

  if (!mw_level_find_last (level, MW_THING_START, &start))
    return;

  MwFloor floor = mw_thing_get_floor (mw_map_get (level, start));

  for (guint i = 0; i < G_N_ELEMENTS (sides); i++)
    {
      MwPoint cell = mw_point_step (start, sides[i]);

      for (int length = 1; mw_tile_has_floor (mw_level_get (level, cell), floor);
           length++, cell = mw_point_step (cell, sides[i]))
        if (length > longest)
          {
            longest = length;
            best = sides[i];
          }
    }

  MwPoint ahead = mw_point_step (MW_POINT (0, 0), best);

  if (best != MW_SIDE_BOTTOM)
    mw_level_set_facing (level, MW_VECTOR (ahead.x, ahead.y));
}
