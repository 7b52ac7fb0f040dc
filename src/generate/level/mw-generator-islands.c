/* The islands form a tree. Each lies straight ahead of its parent, at the same height and exactly
 * one gap away, so every jump works both ways; all others are farther off. The finish is wholly on
 * Floor 2, where no jump from above can make that gap any easier. */

#include "mw-level-generator.h"

#include <math.h>

#define ATTEMPTS 8
#define MAX_FAILURES 400 /* in a row */
#define JUMPS_PER_REFILL 4

static const MwChoice moves[] = {
  { "walk", N_ ("On Foot") },
  { "plain-jump", N_ ("Plain Jumps") },
  { "one-blast", N_ ("Shotgun Jumps") },
  { "chained-blasts", N_ ("Chained Shotgun Jumps") },
  { NULL },
};

/* These are the tiles between two islands, for each skill. On foot, a causeway crosses them.
 * Between equal heights, the game's jump clears 1.27 tiles, one blast clears 3.84, and chained
 * blasts clear 12. */
static const int gaps[MW_N_SKILLS] = { 2, 1, 3, 5 };

typedef struct
{
  MwPoint middle;
  MwSide heading;
  int along, across;        /* tiles from the middle to its shores */
  MwFloor floor, far_floor; /* an elevator just past the middle leads from one to the other */
  int stagger; /* how far its middle is to the right of the line on which it is entered */
  int parent, depth;
} Island;

/* A sea is one attempt at placing the islands. The one with the deepest finish is built. */
typedef struct
{
  MwMap *level;
  MwRandom *random;
  MwSkill skill;
  GArray *islands;
  int finish; /* the index of the finish, or 0 if no island qualifies */
} Sea;

static Island *
get_island (const Sea *sea, int index)
{
  return &g_array_index (sea->islands, Island, index);
}

static MwPoint
offset_point (MwPoint from, MwSide heading, int ahead, int aside)
{
  MwPoint step = mw_point_step (MW_POINT (0, 0), heading);

  return MW_POINT (from.x + ahead * step.x - aside * step.y,
                   from.y + ahead * step.y + aside * step.x);
}

static MwRect
get_bounds (const Island *island)
{
  return mw_rect_between (
      offset_point (island->middle, island->heading, -island->along, -island->across),
      offset_point (island->middle, island->heading, island->along, island->across));
}

static gboolean
fits (const Sea *sea, const Island *island)
{
  MwRect bounds = get_bounds (island),
         clearance = mw_rect_grow (bounds, MAX (gaps[sea->skill] + 1, 3));

  for (int i = 0; i < (int) sea->islands->len; i++)
    if (i != island->parent
        && !mw_rect_is_empty (mw_rect_intersect (clearance, get_bounds (get_island (sea, i)))))
      return FALSE;

  return mw_rect_equal (mw_rect_intersect (bounds, mw_level_get_inside (sea->level)), bounds);
}

/* Picks an island ahead of @parent or beside it, or anywhere if @parent is -1. */
static Island
random_island (const Sea *sea, int parent, int largest)
{
  Island island = { .parent = parent };

  island.along = mw_random_between (sea->random, 1, largest);
  island.across =
      mw_random_between (sea->random, (island.along + 1) / 2, MIN (largest, island.along + 1));

  if (parent < 0)
    {
      island.middle = mw_random_cell (sea->random, mw_map_bounds (sea->level));
      island.heading = mw_random_below (sea->random, MW_N_SIDES);
      island.floor = mw_random_below (sea->random, MW_N_FLOORS);
    }
  else
    {
      const Island *from = get_island (sea, parent);
      int turn = mw_random_between (sea->random, -1, 1);

      island.heading = (from->heading + MW_N_SIDES + turn) % MW_N_SIDES;
      island.stagger = mw_random_between (sea->random, -1, 1);
      island.middle = offset_point (from->middle, island.heading,
                                    (turn == 0 ? from->along : from->across) + gaps[sea->skill] + 1
                                        + island.along,
                                    island.stagger);
      island.floor = turn == 0 ? from->far_floor : from->floor;
      island.depth = from->depth + 1;
    }

  island.far_floor =
      island.along >= 3 && mw_random_chance (sea->random, 65) ? !island.floor : island.floor;
  return island;
}

/* Adds islands, mostly after the newest one, and accepts smaller ones where large ones fail. */
static void
grow (Sea *sea)
{
  int largest = MIN (3 + MIN (sea->level->width, sea->level->height) / 24, 7);

  for (int failures = 0; failures < MAX_FAILURES || sea->islands->len == 0; failures++)
    {
      int newest = (int) sea->islands->len - 1;
      int parent =
          failures < 25 || newest < 0 ? newest : mw_random_between (sea->random, 0, newest);
      Island island = random_island (sea, parent, largest);

      if (!fits (sea, &island)
          || (failures < 8 && island.along < largest / 2 + 1 && mw_random_chance (sea->random, 70)))
        continue;

      g_array_append_val (sea->islands, island);
      if (island.floor == MW_FLOOR_TWO && island.far_floor == MW_FLOOR_TWO
          && island.depth > get_island (sea, sea->finish)->depth)
        sea->finish = newest + 1;
      failures = -1;
    }
}

/* Returns the distance from the middle line to a shore. A @roundness of 0 gives a rhombus, and 1 an
 * ellipse. */
static int
find_shore (const Island *island, int ahead, double roundness)
{
  double share = ABS (ahead) / (island->along + 0.8);

  return MAX (1, (int) ((island->across + 0.7)
                        * (roundness * sqrt (1 - share * share) + (1 - roundness) * (1 - share))));
}

/* Draws the island row by row. The two lines through its middle stay unbroken and clear. */
static void
raise_island (const Sea *sea, const Island *island)
{
  static const char *const ruins[MW_N_FLOORS] = { "ooO#", "#" };
  double roundness[4]; /* of each quarter */

  for (guint i = 0; i < G_N_ELEMENTS (roundness); i++)
    roundness[i] = mw_random_between (sea->random, 1, 4) / 4.0;

  for (int ahead = -island->along; ahead <= island->along; ahead++)
    {
      int left = find_shore (island, ahead, roundness[ahead > 0]),
          right = find_shore (island, ahead, roundness[2 + (ahead > 0)]);

      mw_level_fill (sea->level,
                     mw_rect_between (offset_point (island->middle, island->heading, ahead, -left),
                                      offset_point (island->middle, island->heading, ahead, right)),
                     mw_floor_get_ground (ahead > 1 ? island->far_floor : island->floor));
    }

  if (island->floor != island->far_floor)
    mw_map_set (sea->level, offset_point (island->middle, island->heading, 1, 0), MW_TILE_ELEVATOR);
  if (sea->skill == MW_SKILL_WALK && island->parent >= 0)
    mw_level_fill (
        sea->level,
        mw_rect_between (
            offset_point (island->middle, island->heading, -island->along - gaps[MW_SKILL_WALK],
                          -island->stagger),
            offset_point (island->middle, island->heading, -island->along, -island->stagger)),
        mw_floor_get_ground (island->floor));

  MW_FOR_EACH_CELL (cell, get_bounds (island))
    {
      const char *tiles = ruins[mw_map_get (sea->level, cell) == MW_TILE_TERRACE];

      if (cell.x != island->middle.x && cell.y != island->middle.y
          && mw_level_is_open_ground (sea->level, cell) && mw_random_chance (sea->random, 18))
        mw_map_set (sea->level, cell, tiles[mw_random_below (sea->random, strlen (tiles))]);
    }
}

/* Shotgun jumps need shells, however few pickups were asked for. */
static void
add_things (MwGeneration *generation, const Sea *sea)
{
  const Island *finish = get_island (sea, sea->finish);
  g_autoptr (GArray) sites = g_array_new (FALSE, FALSE, sizeof (MwThingSite));

  mw_level_put_thing (sea->level, get_island (sea, 0)->middle, MW_THING_START);
  mw_level_put_thing (sea->level, finish->middle, MW_THING_FINISH);
  mw_level_face_longest_view (sea->level);

  for (int i = finish->parent; i > 0 && sea->skill >= MW_SKILL_BLAST;
       i = get_island (sea, i)->parent)
    if (get_island (sea, i)->depth % JUMPS_PER_REFILL == 0)
      mw_level_put_thing (sea->level, get_island (sea, i)->middle, MW_THING_SHELLS);

  for (int i = 0; i < (int) sea->islands->len; i++)
    MW_FOR_EACH_CELL (cell, get_bounds (get_island (sea, i)))
      if (mw_tile_is_plain (mw_map_get (sea->level, cell)))
        g_array_append_vals (
            sites,
            &(MwThingSite){ cell, MIN (100, 100 * get_island (sea, i)->depth / finish->depth) }, 1);

  mw_level_scatter_things (generation, sea->level, sites);
}

static int
rate (const Sea *sea)
{
  return sea->finish > 0 ? get_island (sea, sea->finish)->depth : 0;
}

static gboolean
carve (MwGeneration *generation, MwMap *level, GError **error)
{
  g_autoptr (GArray) islands = g_array_new (FALSE, FALSE, sizeof (Island));
  g_autoptr (GArray) spare = g_array_new (FALSE, FALSE, sizeof (Island));
  Sea best = { level, &generation->random, .islands = islands };

  while (!mw_options_is (generation->options, "moves", moves[best.skill].value))
    best.skill++;

  for (int attempt = 0; attempt < ATTEMPTS || best.finish == 0; attempt++)
    {
      Sea sea = { level, best.random, best.skill, best.islands == islands ? spare : islands };

      g_array_set_size (sea.islands, 0);
      grow (&sea);
      if (rate (&sea) > rate (&best))
        best = sea;
    }

  mw_level_fill (level, mw_map_bounds (level), MW_TILE_VOID);
  for (int i = 0; i < (int) best.islands->len; i++)
    raise_island (&best, get_island (&best, i));
  add_things (generation, &best);

  return mw_progress_report (generation->progress, 1, 1, error);
}

static const MwOptionSpec moves_option = {
  "moves",
  N_ ("Crossings"),
  N_ ("How islands are crossed: walk, plain-jump, one-blast or chained-blasts"),
  MW_OPTION_CHOICE,
  "plain-jump",
  .choices = moves
};

static const MwOptionSpec *const options[] = {
  &mw_option_level_width, &mw_option_level_height, &moves_option, &mw_option_challenge,
  &mw_option_enemies,     &mw_option_pickups,      NULL
};

const MwGenerator mw_generator_islands = {
  "islands",     N_ ("Islands"),         N_ ("Platforms over the void, a jump apart"),
  options,       mw_lay_out_level,       carve,
  MW_KIND_LEVEL, .has_open_edges = TRUE,
};
