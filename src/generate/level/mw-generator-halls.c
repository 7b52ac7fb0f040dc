/* Halls grow as a tree, each beside an earlier one. Extra corridors are then chosen by the depth of
 * their ends in that tree. Several plans are tried, and the first with every feature is built. */

#include "mw-error.h"
#include "mw-halls.h"
#include "mw-level-search.h"

#include <math.h>

#define TILES_PER_HALL 130
#define MIN_HALL_SIDE 3
#define MAX_HALLS 200
#define MAX_FAILURES 1000        /* in a row */
#define MAX_TILES_PLANNED 200000 /* over all plans */
#define AUTOMATIC (-1)
#define N_EXTRAS 5 /* a shortcut, a drop, a secret, a crossing and a far finish */

typedef struct
{
  MwMap *level;
  MwRandom *random;
  int spread; /* the side of the square that each hall has for itself */
  MwHall halls[MAX_HALLS];
  int count, last;
  int loops, extras;
} Plan;

/* Picks a hall beside @parent, or anywhere if that is -1. More @failures make it smaller. */
static MwHall
random_hall (const Plan *plan, int parent, int failures)
{
  MwRandom *random = plan->random;
  int largest = MAX (MIN_HALL_SIDE + 1, MIN (plan->spread, 18) - failures / 50);
  MwHall hall = { .outline = mw_random_below (random, MW_N_HALL_OUTLINES), .parent = parent };
  MwRect places = mw_map_bounds (plan->level);

  largest = mw_random_chance (random, 20) ? MAX (MIN_HALL_SIDE + 1, largest * 2 / 3) : largest;
  hall.area.width = mw_random_between (random, MAX (MIN_HALL_SIDE, (largest + 1) / 2), largest);
  hall.area.height = mw_random_between (random, MAX (MIN_HALL_SIDE, (largest + 1) / 2), largest);

  if (parent >= 0)
    {
      const MwHall *from = &plan->halls[parent];

      places =
          mw_rect_grow (MW_RECT (from->area.x - hall.area.width, from->area.y - hall.area.height,
                                 from->area.width + hall.area.width + 1,
                                 from->area.height + hall.area.height + 1),
                        6);
      hall.floor = mw_random_chance (random, 45) ? !from->floor : from->floor;
      hall.depth = from->depth + 1;
    }

  MwPoint corner = mw_random_cell (random, places);

  hall.area.x = corner.x;
  hall.area.y = corner.y;
  return hall;
}

static gboolean
try_hall (Plan *plan, MwHall hall)
{
  MW_FOR_EACH_CELL (cell, mw_rect_grow (hall.area, 1))
    if (mw_level_get (plan->level, cell) != MW_TILE_ROCK)
      return FALSE;

  mw_hall_fill (plan->level, &hall, mw_floor_get_ground (hall.floor));
  if (hall.parent >= 0
      && !mw_halls_dig_corridor (plan->level, &plan->halls[hall.parent], &hall, MW_CORRIDOR_PLAIN,
                                 plan->random))
    {
      mw_hall_fill (plan->level, &hall, MW_TILE_ROCK);
      return FALSE;
    }

  plan->last = hall.depth > plan->halls[plan->last].depth ? plan->count : plan->last;
  plan->halls[plan->count++] = hall;
  return TRUE;
}

static gboolean
leads_to_finish (const Plan *plan, int hall)
{
  int at = plan->last;

  while (at > hall)
    at = plan->halls[at].parent;

  return at == hall;
}

/* A loop must be no shortcut to the finish, a drop must lead back, and a jump must skip halls. */
static gboolean
can_connect (const Plan *plan, int from, int to, MwCorridorKind kind)
{
  const MwHall *a = &plan->halls[from], *b = &plan->halls[to];

  if (from == to || a->parent == to || b->parent == from
      || mw_rect_is_empty (
          mw_rect_intersect (mw_rect_grow (a->area, MAX (plan->spread, 8)), b->area)))
    return FALSE;
  if (kind == MW_CORRIDOR_DROP)
    return a->floor > b->floor && a->depth + 1 >= b->depth;
  if (kind == MW_CORRIDOR_JUMP)
    return a->floor == b->floor && b->depth >= a->depth + 2 + (plan->count > 6)
           && leads_to_finish (plan, to);

  return from < to && ABS (a->depth - b->depth) <= 2;
}

/* Returns the number of corridors that it dug. */
static int
add_corridors (Plan *plan, MwCorridorKind kind, int wanted)
{
  MwShuffle pairs = mw_shuffle_begin (plan->random, plan->count * plan->count);
  int made = 0;

  for (guint32 pair; made < wanted && plan->count > 0 && mw_shuffle_next (&pairs, &pair);)
    {
      int from = (int) pair / plan->count, to = (int) pair % plan->count;

      made += can_connect (plan, from, to, kind)
              && mw_halls_dig_corridor (plan->level, &plan->halls[from], &plan->halls[to], kind,
                                        plan->random);
    }

  return made;
}

static gboolean
add_secrets (Plan *plan, gboolean has_loot)
{
  MwShuffle halls = mw_shuffle_begin (plan->random, plan->count);
  int made = 0;

  for (guint32 hall; made <= plan->count / 20 && mw_shuffle_next (&halls, &hall);)
    made += mw_halls_dig_secret (plan->level, &plan->halls[hall], has_loot, plan->random);

  return made > 0;
}

static gboolean
has_crossing (const MwMap *level)
{
  MW_FOR_EACH_CELL (cell, mw_map_bounds (level))
    for (MwSide side = MW_SIDE_RIGHT;
         side <= MW_SIDE_BOTTOM && mw_map_get (level, cell) == MW_TILE_BRIDGE; side++)
      if (mw_tile_has_floor (mw_map_get (level, mw_point_step (cell, side)), MW_FLOOR_ONE)
          && mw_tile_has_floor (mw_map_get (level, mw_point_step (cell, mw_side_opposite (side))),
                                MW_FLOOR_ONE))
        return TRUE;

  return FALSE;
}

/* The extra corridors may have brought the last hall close to the first. */
static gboolean
has_far_finish (const Plan *plan)
{
  g_autofree guint32 *moves = mw_level_count_moves (
      plan->level, (MwVoxel){ mw_rect_middle (plan->halls[0].area) }, MW_SKILL_WALK);
  guint32 most = 0;

  for (int i = 0; i < plan->count; i++)
    most = MAX (most, moves[mw_map_index (plan->level, mw_rect_middle (plan->halls[i].area))]);

  return 5 * moves[mw_map_index (plan->level, mw_rect_middle (plan->halls[plan->last].area))]
         >= 4 * most;
}

static void
fill_plan (Plan *plan, int halls, int loops, gboolean has_loot)
{
  for (int failures = 0; plan->count < halls && failures < MAX_FAILURES; failures++)
    {
      int newest = plan->count - 1;
      int parent =
          failures < 120 || newest < 0 ? newest : mw_random_between (plan->random, 0, newest);

      if (try_hall (plan, random_hall (plan, parent, failures)))
        failures = -1;
    }

  plan->extras = add_corridors (plan, MW_CORRIDOR_JUMP, 1);
  plan->extras += add_corridors (plan, MW_CORRIDOR_DROP, 1 + plan->count / 10) > 0;
  plan->loops = add_corridors (plan, MW_CORRIDOR_PLAIN, loops);
  plan->extras += add_secrets (plan, has_loot);
  plan->extras += has_crossing (plan->level) + has_far_finish (plan);
}

/* The number of halls counts most, then the loops, then the extras. */
static int
rate (const Plan *plan)
{
  return (plan->count * MAX_HALLS + plan->loops) * (N_EXTRAS + 1) + plan->extras;
}

static int
get_count (const MwOptions *options, const char *name)
{
  return mw_options_is (options, name, "") ? AUTOMATIC : mw_options_get_integer (options, name);
}

static void
build (MwGeneration *generation, const Plan *plan)
{
  MwMap *level = plan->level;
  const MwRegion inside = MW_REGION (mw_level_get_inside (level));

  for (int i = 1; i < plan->count; i++)
    mw_hall_decorate (level, &plan->halls[i], plan->random);
  mw_level_join (level, &inside, &inside, plan->random);

  MwPoint start =
      mw_level_find_farthest (level, mw_rect_middle (plan->halls[0].area), plan->halls[0].area);

  mw_level_put_thing (level, start, MW_THING_START);
  mw_level_put_thing (level, mw_level_find_farthest (level, start, plan->halls[plan->last].area),
                      MW_THING_FINISH);
  mw_level_face_longest_view (level);
  mw_level_furnish (generation, level, &inside, MW_SKILL_WALK);
}

static gboolean
carve (MwGeneration *generation, MwMap *level, GError **error)
{
  int area = (int) mw_map_area (level);
  int asked_halls = get_count (generation->options, "rooms"),
      asked_loops = get_count (generation->options, "loops");
  int halls = asked_halls != AUTOMATIC ? asked_halls : CLAMP (area / TILES_PER_HALL, 4, 60);
  int loops = asked_loops != AUTOMATIC ? asked_loops : halls / 4;
  const Plan blank = { NULL, &generation->random,
                       (int) sqrt ((double) mw_rect_area (mw_level_get_inside (level)) / halls) };
  const Plan perfect = { .count = halls, .loops = loops, .extras = N_EXTRAS };
  g_autoptr (MwMap) rock = mw_map_copy (level);
  Plan best = blank;

  for (int planned = 0;
       rate (&best) < rate (&perfect) && (planned < MAX_TILES_PLANNED || best.count < 2);
       planned += area)
    {
      g_autoptr (MwMap) sketch = mw_map_copy (rock);
      Plan plan = blank;

      plan.level = sketch;
      fill_plan (&plan, halls, loops, mw_options_get_number (generation->options, "pickups") > 0);
      if (rate (&plan) > rate (&best))
        {
          best = plan;
          memcpy (level->cells, sketch->cells, area);
        }
      if (!mw_progress_report (generation->progress, planned, planned + MAX_TILES_PLANNED, error))
        return FALSE;
    }

  if (best.count < asked_halls)
    return mw_options_fail (generation->options, "rooms", error,
                            _ ("There is only space for %d in this level"), best.count);
  if (best.loops < asked_loops)
    return mw_options_fail (generation->options, "loops", error,
                            _ ("There is only space for %d in this level"), best.loops);

  best.level = level;
  build (generation, &best);
  return TRUE;
}

static gboolean
check_count (const char *text, guint least, GError **error)
{
  return *text == '\0' || g_ascii_string_to_unsigned (text, 10, least, MAX_HALLS, NULL, NULL)
         || mw_fail (error, MW_ERROR_OPTION, _ ("It must be a whole number from %u to %d"), least,
                     MAX_HALLS);
}

static gboolean
check_rooms (const char *text, GError **error)
{
  return check_count (text, 2, error);
}

static gboolean
check_loops (const char *text, GError **error)
{
  return check_count (text, 0, error);
}

static const MwOptionSpec rooms = {
  "rooms", N_ ("Rooms"),         N_ ("Fewer rooms are larger"), MW_OPTION_TEXT,
  "",      .check = check_rooms, .when_empty = N_ ("Automatic")
};
static const MwOptionSpec loops = {
  "loops", N_ ("Loops"),         N_ ("Extra corridors between rooms"), MW_OPTION_TEXT,
  "",      .check = check_loops, .when_empty = N_ ("Automatic")
};

static const MwOptionSpec *const options[] = {
  &mw_option_level_width, &mw_option_level_height, &rooms, &loops, &mw_option_challenge,
  &mw_option_enemies,     &mw_option_pickups,      NULL
};

const MwGenerator mw_generator_halls = {
  "halls",
  N_ ("Halls"),
  N_ ("Rooms of all shapes, with loops, drops, a shortcut and a secret"),
  options,
  mw_lay_out_level,
  carve,
  MW_KIND_LEVEL,
};
