/* Caverns and terraces are random noise, smoothed until it clumps. Chasms wander across them, and
 * whatever they cut off is joined again. */

#include "mw-level-generator.h"

#define TILES_PER_CHASM 330
#define MIN_PATCH 7
#define SPARE_ELEVATOR_PERCENT 3
#define LITTER_PERCENT 5

/* Returns a byte per cell. In each round a cell takes the value of the majority within @reach.
 * Cells off the map count as @rim. */
static guint8 *
random_clumps (MwRandom *random, const MwMap *level, guint percent, int reach, gboolean rim)
{
  guint8 *clumps = g_malloc (mw_map_area (level));

  for (gsize i = 0; i < mw_map_area (level); i++)
    clumps[i] = mw_random_chance (random, percent);

  for (int round = 0; round < 4; round++)
    {
      g_autofree guint8 *before = g_memdup2 (clumps, mw_map_area (level));

      MW_FOR_EACH_CELL (cell, mw_map_bounds (level))
        {
          int votes = 0;

          MW_FOR_EACH_CELL (near, mw_rect_around (cell, reach))
            votes +=
                (mw_map_contains (level, near) ? before[mw_map_index (level, near)] : rim) ? 1 : -1;
          clumps[mw_map_index (level, cell)] = votes > 0;
        }
    }

  return clumps;
}

static void
open_chasm (MwRandom *random, MwMap *level)
{
  MwPoint cell = mw_random_cell (random, mw_level_get_inside (level));
  MwSide heading = mw_random_below (random, MW_N_SIDES);
  int length = mw_random_between (random, 6, 6 + MIN (MIN (level->width, level->height), 40) / 2);
  MwSide drift = (heading + 1 + 2 * mw_random_below (random, 2)) % MW_N_SIDES;

  for (int step = 0; step < length; step++)
    {
      int width = 1 + (step > 0 && step < length - 1)
                  + (step > 3 && step < length - 4 && mw_random_chance (random, 50));

      MW_FOR_EACH_CELL (near, MW_RECT (cell.x, cell.y, width, width))
        if (mw_tile_is_plain (mw_level_get (level, near)))
          mw_map_set (level, near, MW_TILE_VOID);

      drift = mw_random_chance (random, 15) ? mw_side_opposite (drift) : drift;
      cell = mw_point_step (mw_random_chance (random, 45) ? mw_point_step (cell, drift) : cell,
                            heading);
    }
}

/* A chasm that has swallowed its whole cavern would stay as a ring of walls. */
static void
close_unseen_chasms (MwMap *level)
{
  MW_FOR_EACH_CELL (cell, mw_map_bounds (level))
    {
      gboolean is_seen = mw_map_get (level, cell) != MW_TILE_VOID;

      MW_FOR_EACH_CELL (near, mw_rect_around (cell, 2))
        is_seen |= mw_tile_is_plain (mw_level_get (level, near));
      if (!is_seen)
        mw_map_set (level, cell, MW_TILE_ROCK);
    }
}

/* Returns whether the level has enough ground, terraces and chasms. */
static gboolean
hollow_out (MwRandom *random, MwMap *level)
{
  g_autofree guint8 *hollow = random_clumps (random, level, 51, 1, FALSE);
  g_autofree guint8 *low = random_clumps (random, level, 51, 2, TRUE);
  gsize area = mw_map_area (level), counts[256] = { 0 };

  MW_FOR_EACH_CELL (cell, mw_level_get_inside (level))
    mw_map_set (level, cell,
                !hollow[mw_map_index (level, cell)]
                    ? MW_TILE_ROCK
                    : mw_floor_get_ground (!low[mw_map_index (level, cell)]));
  for (gsize i = 0; i <= area / TILES_PER_CHASM; i++)
    open_chasm (random, level);
  mw_level_remove_specks (level, &MW_REGION (mw_map_bounds (level)), MIN_PATCH);
  close_unseen_chasms (level);

  for (gsize i = 0; i < area; i++)
    counts[level->cells[i]]++;

  return counts[MW_TILE_EMPTY] > area / 6 && counts[MW_TILE_TERRACE] > area / 10
         && counts[MW_TILE_VOID] > area / 40;
}

static gboolean
is_below_terrace (const MwMap *level, MwPoint cell)
{
  for (MwSide side = 0; side < MW_N_SIDES; side++)
    if (mw_level_get (level, mw_point_step (cell, side)) == MW_TILE_TERRACE)
      return mw_map_get (level, cell) == MW_TILE_EMPTY;

  return FALSE;
}

/* Adds boulders, stalagmites and thorns, and spare elevators to shorten the walks. */
static void
add_details (MwRandom *random, MwMap *level)
{
  static const char *const litter[MW_N_FLOORS] = { "oooOO#t", "##t" };

  MW_FOR_EACH_CELL (cell, mw_level_get_inside (level))
    {
      const char *tiles = litter[mw_map_get (level, cell) == MW_TILE_TERRACE];

      if (mw_level_is_open_ground (level, cell) && mw_random_chance (random, LITTER_PERCENT))
        mw_map_set (level, cell, tiles[mw_random_below (random, strlen (tiles))]);
      else if (is_below_terrace (level, cell) && mw_random_chance (random, SPARE_ELEVATOR_PERCENT))
        mw_map_set (level, cell, MW_TILE_ELEVATOR);
    }
}

static gboolean
carve (MwGeneration *generation, MwMap *level, GError **error)
{
  MwRandom *random = &generation->random;
  const MwRegion inside = MW_REGION (mw_level_get_inside (level));
  MwPoint start;

  while (!hollow_out (random, level))
    if (!mw_progress_report (generation->progress, 0, 1, error))
      return FALSE;

  add_details (random, level);
  mw_level_join (level, &inside, &inside, random);

  do
    start = mw_random_cell (random, inside.bounds);
  while (!mw_tile_is_plain (mw_map_get (level, start)));

  start = mw_level_find_farthest (level, start, inside.bounds);
  mw_level_put_thing (level, start, MW_THING_START);
  mw_level_put_thing (level, mw_level_find_farthest (level, start, inside.bounds), MW_THING_FINISH);
  mw_level_face_longest_view (level);
  mw_level_furnish (generation, level, &inside, MW_SKILL_WALK);
  return mw_progress_report (generation->progress, 1, 1, error);
}

static const MwOptionSpec *const options[] = { &mw_option_level_width, &mw_option_level_height,
                                               &mw_option_challenge,   &mw_option_enemies,
                                               &mw_option_pickups,     NULL };

const MwGenerator mw_generator_caves = {
  "caves",       N_ ("Caves"),     N_ ("Winding caverns with terraces and chasms"),
  options,       mw_lay_out_level, carve,
  MW_KIND_LEVEL,
};
