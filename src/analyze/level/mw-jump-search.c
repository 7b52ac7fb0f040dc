#include "mw-jump-search.h"

/* Lengths are in tenths of a tile. */
#define STRAIGHT 10
#define DIAGONAL 14
#define CORNER 15 /* more, for the speed that a sharp turn costs */
#define BACKWARD_SLACK 5
#define N_BUCKETS 64
#define MAX_PATH 32

#define N_HEADINGS 8
#define VERTICAL N_HEADINGS
#define TAKE_OFF (N_HEADINGS + 1)

static const MwPoint headings[N_HEADINGS] = { { 0, -1 }, { 1, -1 }, { 1, 0 },  { 1, 1 },
                                              { 0, 1 },  { -1, 1 }, { -1, 0 }, { -1, -1 } };

typedef struct
{
  guint8 left;        /* of its reach, plus one; 0 where no flight has been */
  guint8 base : 4;    /* the height that it began at */
  guint8 heading : 4; /* how it came */
} Flight;

typedef struct
{
  gint16 x, y;
  guint8 height;
  guint8 ends;
  Flight flight;
} Step;

struct _MwJumpSearch
{
  const MwTerrain *terrain;
  const guint8 *open;
  gboolean backwards, dives;
  int gaps[MW_N_HEIGHTS][MW_N_HEIGHTS]; /* by base and height */
  MwRect air;
  Flight *flights;
  GArray *buckets[N_BUCKETS]; /* of Step, by the length flown */
  guint now, taken, waiting;
};

MwJumpSearch *
mw_jump_search_new (const MwTerrain *terrain, MwSkill skill, MwSearchMode mode, const guint8 *open)
{
  gboolean backwards = mode == MW_SEARCH_BACKWARDS;
  MwJumpSearch *leaps = g_new (MwJumpSearch, 1);

  *leaps = (MwJumpSearch){ terrain, open, backwards, mode != MW_SEARCH_LIKELY,
                           .air = mw_rect_grow (mw_map_bounds (terrain->level), 1) };
  leaps->flights = g_new0 (Flight, mw_rect_area (leaps->air) * MW_N_HEIGHTS);
  for (int i = 0; i < N_BUCKETS; i++)
    leaps->buckets[i] = g_array_new (FALSE, FALSE, sizeof (Step));
  for (int base = 0; base < MW_N_HEIGHTS; base++)
    for (int height = 0; height < MW_N_HEIGHTS; height++)
      leaps->gaps[base][height] =
          mw_skill_get_gap (skill, backwards ? base - height : height - base)
          + backwards * BACKWARD_SLACK;
  return leaps;
}

void
mw_jump_search_free (MwJumpSearch *leaps)
{
  for (int i = 0; i < N_BUCKETS; i++)
    g_array_unref (leaps->buckets[i]);
  g_free (leaps->flights);
  g_free (leaps);
}

static inline Flight *
get_flight (const MwJumpSearch *leaps, MwVoxel cube)
{
  return &leaps->flights[((gsize) cube.height * leaps->air.height + cube.cell.y + 1)
                             * leaps->air.width
                         + cube.cell.x + 1];
}

static inline gboolean
is_sought (const MwJumpSearch *leaps, MwVoxel footing)
{
  const MwMap *level = leaps->terrain->level;

  return mw_map_contains (level, footing.cell)
         && (leaps->open[mw_map_index (level, footing.cell)] >> footing.height & 1);
}

/* An elevator is always met at the bottom. */
static inline gboolean
is_ground (const MwJumpSearch *leaps, MwVoxel cube)
{
  guint8 tile = mw_level_get (leaps->terrain->level, cube.cell);

  return tile == MW_TILE_ELEVATOR ? cube.height == 0
                                  : leaps->terrain->stands[tile] >> cube.height & 1;
}

static void
enqueue (MwJumpSearch *leaps, MwVoxel cube, Flight flight, gboolean ends, int length)
{
  g_array_append_vals (
      leaps->buckets[(leaps->now + length) % N_BUCKETS],
      &(Step){ (gint16) cube.cell.x, (gint16) cube.cell.y, cube.height, ends, flight }, 1);
  leaps->waiting++;
}

/* From @height, with @left of its reach. */
static int
change_height (const MwJumpSearch *leaps, int base, int left, int height, int new_height)
{
  return left + leaps->gaps[base][new_height] - leaps->gaps[base][height];
}

static inline void
fly_into (MwJumpSearch *leaps, MwVoxel cube, int left, int base, int heading, int length)
{
  Flight flight = { left, base, heading };

  guint8 tile = mw_level_get (leaps->terrain->level, cube.cell);

  if (left <= 0
      || (!leaps->dives && tile != MW_TILE_ELEVATOR
          && (leaps->terrain->stands[tile] & ((2U << base) - 1)) >> cube.height > 1))
    return;

  gboolean is_solid_ground = heading != TAKE_OFF && is_ground (leaps, cube);

  if (!is_solid_ground && left > get_flight (leaps, cube)->left)
    {
      *get_flight (leaps, cube) = flight;
      enqueue (leaps, cube, flight, FALSE, length);
    }
  else if (is_solid_ground && is_sought (leaps, cube))
    enqueue (leaps, cube, flight, TRUE, length);
}

void
mw_jump_search_add (MwJumpSearch *leaps, MwVoxel footing)
{
  if (leaps->backwards && !is_ground (leaps, footing))
    return;

  /* The first step is no gap. A flight rises only where it takes off. */
  for (MwVoxel cube = footing; cube.height <= footing.height + (leaps->backwards ? 0 : MW_MAX_RISE)
                               && mw_terrain_is_free (leaps->terrain, cube.cell, cube.height);
       cube.height++)
    fly_into (leaps, cube, 1 + STRAIGHT + leaps->gaps[footing.height][cube.height], footing.height,
              TAKE_OFF, cube.height - footing.height);
}

/* Negative where the way is shut. */
static inline int
measure_step (const MwJumpSearch *leaps, MwVoxel from, int last, int heading)
{
  MwPoint to = mw_point_add (from.cell, headings[heading]);

  if (!mw_terrain_is_free (leaps->terrain, to, from.height) || !mw_rect_contains (leaps->air, to))
    return -1;

  int sides =
      heading % 2 == 0
          ? 2
          : mw_terrain_is_free (leaps->terrain, MW_POINT (to.x, from.cell.y), from.height)
                + mw_terrain_is_free (leaps->terrain, MW_POINT (from.cell.x, to.y), from.height);
  gboolean turns =
      sides == 1 || (last < N_HEADINGS && (heading - last + N_HEADINGS + 1) % N_HEADINGS > 2);

  if (sides == 0)
    return -1;
  if (last == TAKE_OFF)
    return STRAIGHT + (turns && !leaps->backwards ? CORNER / 3 : 0);
  return (heading % 2 == 0 ? STRAIGHT : DIAGONAL) + (turns && !leaps->backwards ? CORNER : 0);
}

static void
fly_on (MwJumpSearch *leaps, MwVoxel cube, Flight flight)
{
  MwVoxel next = { cube.cell, cube.height + (leaps->backwards ? 1 : -1) };

  for (int heading = 0; heading < N_HEADINGS && flight.left > STRAIGHT; heading++)
    {
      int length = measure_step (leaps, cube, flight.heading, heading);

      /* Of two first steps, the straight one comes first. */
      if (length >= 0)
        fly_into (leaps, (MwVoxel){ mw_point_add (cube.cell, headings[heading]), cube.height },
                  flight.left - length, flight.base, heading, length + heading % 2);
    }

  if (next.height >= 0 && mw_terrain_is_free (leaps->terrain, next.cell, next.height)
      && (leaps->backwards || flight.heading != TAKE_OFF))
    fly_into (leaps, next,
              change_height (leaps, flight.base, flight.left, cube.height, next.height),
              flight.base, VERTICAL, 1);

  /* Backwards, it may have risen from a footing below, or left an elevator here. */
  for (next = cube; leaps->backwards && next.height >= 0
                    && mw_terrain_is_free (leaps->terrain, next.cell, next.height);
       next.height--)
    if (is_sought (leaps, next) && leaps->gaps[cube.height][next.height] >= 0
        && change_height (leaps, flight.base, flight.left, cube.height, next.height) > 0)
      enqueue (leaps, next, flight, TRUE, 1);
}

/* Even a corner that the line only touches is in the way. */
static gboolean
is_in_sight (const MwTerrain *terrain, MwVoxel from, MwVoxel to)
{
  int dx = to.cell.x - from.cell.x, dy = to.cell.y - from.cell.y;
  guint heights = (2U << from.height) - (1U << to.height);

  MW_FOR_EACH_CELL (cell, mw_rect_between (from.cell, to.cell))
    if (2 * ABS ((cell.x - from.cell.x) * dy - (cell.y - from.cell.y) * dx) <= ABS (dx) + ABS (dy)
        && !(terrain->free[mw_level_get (terrain->level, cell)] & heights))
      return FALSE;

  return TRUE;
}

static void
trace_back (const MwJumpSearch *leaps, Flight flight, MwJump *leap)
{
  MwVoxel path[MAX_PATH], cube = leap->to;
  int length = 0;

  for (; flight.heading != TAKE_OFF; flight = *get_flight (leaps, cube))
    {
      if (length < MAX_PATH - 2)
        path[length++] = cube;
      if (flight.heading == VERTICAL)
        {
          cube.height++;
          continue;
        }

      MwPoint before = mw_point_subtract (cube.cell, headings[flight.heading]);
      MwPoint sides[2] = { { before.x, cube.cell.y }, { cube.cell.x, before.y } };

      for (int i = 0; i < 2 && length < MAX_PATH; i++)
        if (!mw_terrain_is_free (leaps->terrain, sides[i], cube.height))
          path[length++] = (MwVoxel){ sides[1 - i], cube.height };
      cube.cell = before;
    }

  leap->from = (MwVoxel){ cube.cell, flight.base };
  for (int i = length - 2; i >= 0 && leap->bend_count < MW_MAX_BENDS; i--)
    if (!is_in_sight (leaps->terrain, cube, path[i]))
      {
        cube = path[i + 1];
        leap->bends[leap->bend_count++] = cube.cell;
      }
}

gboolean
mw_jump_search_next (MwJumpSearch *leaps, MwJump *leap)
{
  while (leaps->waiting > 0)
    {
      GArray *bucket = leaps->buckets[leaps->now % N_BUCKETS];

      if (leaps->taken == bucket->len)
        {
          g_array_set_size (bucket, leaps->taken = 0);
          leaps->now++;
          continue;
        }

      Step step = g_array_index (bucket, Step, leaps->taken++);
      MwVoxel cube = { { step.x, step.y }, step.height };

      leaps->waiting--;
      if (!step.ends && get_flight (leaps, cube)->left == step.flight.left)
        fly_on (leaps, cube, step.flight);
      else if (step.ends && is_sought (leaps, cube))
        {
          *leap = (MwJump){ .to = cube };
          if (!leaps->backwards)
            trace_back (leaps, step.flight, leap);
          return TRUE;
        }
    }

  return FALSE;
}
