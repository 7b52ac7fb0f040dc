#include "mw-level-things.h"

#include "mw-level-balance.h"
#include "mw-level-caps.h"
#include "mw-level-threats.h"

#include <math.h>

#define TILES_AN_ENEMY 9 /* at full density */
#define TILES_A_PICKUP 11
#define QUIET_MOVES 7      /* from the start */
#define ELBOW_ROOM_MOVES 6 /* what an open place is worth */

void
mw_level_put_thing (MwMap *level, MwPoint cell, guint8 thing)
{
  mw_map_set (level, cell, mw_thing_put_on (thing, mw_map_get (level, cell)));
}

static int
count_left (const MwMap *level, int cap)
{
  g_autoptr (GArray) found = mw_cap_find (&mw_caps[cap], level);

  return MAX (0, mw_caps[cap].limit - (int) found->len);
}

/* Takes a spot out of the list, the likelier the further along it is if @late. */
static gboolean
draw_spot (MwRandom *random, GArray *spots, gboolean late, MwThingSite *spot)
{
  for (int tries = 0; tries < 50 && spots->len > 0; tries++)
    {
      guint index = mw_random_below (random, spots->len);

      *spot = g_array_index (spots, MwThingSite, index);
      if (!late
          || (spot->progress > 0 && mw_random_chance (random, 15 + spot->progress * 85 / 100)))
        {
          g_array_remove_index_fast (spots, index);
          return TRUE;
        }
    }

  return FALSE;
}

static void
add_enemies (MwRandom *random, MwMap *level, GArray *spots, int count)
{
  int left[] = { count_left (level, MW_CAP_GRUNTS), count_left (level, MW_CAP_KNIGHTS) };
  MwThingSite spot;

  for (count = MIN (count, left[0] + left[1]); count > 0 && draw_spot (random, spots, TRUE, &spot);
       count--)
    {
      gboolean knight =
          left[0] == 0 || (left[1] > 0 && mw_random_chance (random, spot.progress * 7 / 10));

      mw_level_put_thing (level, spot.cell, knight ? MW_THING_KNIGHT : MW_THING_GRUNT);
      left[knight]--;
    }
}

/* Health comes where it is needed, and better weapons later. */
static void
add_pickups (MwRandom *random, MwMap *level, GArray *spots, int count)
{
  int health = MIN (count * 2 / 5, count_left (level, MW_CAP_HEALTH));
  int ammo = MIN (count - count * 2 / 5, count_left (level, MW_CAP_AMMO));
  MwThingSite spot;

  for (int i = 0; i < health && draw_spot (random, spots, TRUE, &spot); i++)
    mw_level_put_thing (level, spot.cell, MW_THING_HEALTH);

  for (int i = 0; i < ammo && draw_spot (random, spots, FALSE, &spot); i++)
    {
      int tier = spot.progress + mw_random_between (random, -30, 30);

      mw_level_put_thing (level, spot.cell,
                          tier < 40   ? MW_THING_SHELLS
                          : tier < 80 ? MW_THING_BULLETS
                                      : MW_THING_LASER);
    }
}

void
mw_level_scatter_things (MwGeneration *generation, MwMap *level, GArray *spots)
{
  double tiles = spots->len;

  add_pickups (
      &generation->random, level, spots,
      (int) ceil (mw_options_get_number (generation->options, "pickups") * tiles / TILES_A_PICKUP));
  add_enemies (
      &generation->random, level, spots,
      (int) ceil (mw_options_get_number (generation->options, "enemies") * tiles / TILES_AN_ENEMY));
}

/* Where ammunition would run out, the nearest enemies in @area go. */
static void
thin_out_enemies (MwMap *level, const MwRegion *area)
{
  g_autoptr (MwLevelRoute) route = mw_level_route_new (level, NULL, NULL);

  for (int least = 0; least != G_MAXINT && route->waypoints->len > 0;)
    {
      g_autoptr (GArray) balance = mw_balance_new (level, route);
      const MwEncounter *shortage = mw_balance_find_shortage (balance);

      if (shortage == NULL)
        return;

      MwPoint place = g_array_index (route->waypoints, MwWaypoint, shortage->step).position.cell,
              nearest = place;

      least = G_MAXINT;
      MW_FOR_EACH_IN_REGION (cell, area)
        if (mw_tile_is_enemy (mw_map_get (level, cell)) && mw_point_distance (cell, place) < least)
          {
            least = mw_point_distance (cell, place);
            nearest = cell;
          }

      if (least != G_MAXINT)
        mw_level_remove_thing (level, nearest);
    }
}

void
mw_level_furnish (MwGeneration *generation, MwMap *level, const MwRegion *area, MwSkill skill)
{
  g_autoptr (GArray) spots = g_array_new (FALSE, FALSE, sizeof (MwThingSite));
  g_autofree guint32 *moves = NULL;
  guint32 most = 1;
  MwPoint start;

  if (mw_level_find_last (level, MW_THING_START, &start))
    moves = mw_level_count_moves (level, mw_footing_of_thing (level, start), skill);
  for (gsize i = 0; moves != NULL && i < mw_map_area (level); i++)
    most = MAX (most, moves[i]);

  MW_FOR_EACH_IN_REGION (cell, area)
    {
      guint32 count = moves != NULL ? moves[mw_map_index (level, cell)] : 1;
      MwThingSite spot = { cell, moves == NULL ? 50
                                 : count <= MIN (QUIET_MOVES, most / 2)
                                     ? 0
                                     : (int) MAX (1, 100 * count / most) };

      if (count > 0 && mw_tile_is_plain (mw_map_get (level, cell)))
        g_array_append_val (spots, spot);
    }

  mw_level_scatter_things (generation, level, spots);
  if (mw_options_get_number (generation->options, "pickups") > 0)
    thin_out_enemies (level, area);
}

MwPoint
mw_level_find_farthest (const MwMap *level, MwPoint from, MwRect area)
{
  MwVoxel footing = { from, mw_tile_has_floor (mw_map_get (level, from), MW_FLOOR_ONE)
                                ? 0
                                : MW_FLOOR_TWO_HEIGHT };
  g_autofree guint32 *moves = mw_level_count_moves (level, footing, MW_SKILL_WALK);
  guint32 most = 0;

  MW_FOR_EACH_CELL (cell, area)
    {
      guint32 count = moves[mw_map_index (level, cell)]
                      + ELBOW_ROOM_MOVES * mw_level_is_open_ground (level, cell);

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
