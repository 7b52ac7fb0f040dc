#include "mw-jump-search.h"

/* Lengths are in tenths of a tile. */
#define STRAIGHT 10
#define DIAGONAL 14
#define CORNER 15 /* extra length, for the speed that a sharp turn costs */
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
  guint8 left;        /* the reach that is left, plus one; 0 where no flight has been */
  guint8 base : 4;    /* the height at which it took off */
  guint8 heading : 4; /* how it entered the voxel */
} Flight;

typedef struct
{
  gint16 x, y;
  guint8 height;
  guint8 ends; /* whether the flight lands here */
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
  guint now;                  /* the length whose bucket is being emptied */
  guint taken;                /* steps taken from that bucket */
  guint waiting;              /* steps in all buckets */
};

MwJumpSearch *
mw_jump_search_new (const MwTerrain *terrain, MwSkill skill, MwSearchMode mode, const guint8 *open)
{
  gboolean backwards = mode == MW_SEARCH_BACKWARDS;
  MwJumpSearch *search = g_new (MwJumpSearch, 1);

  *search = (MwJumpSearch){ terrain, open, backwards, mode != MW_SEARCH_LIKELY,
                            .air = mw_rect_grow (mw_map_bounds (terrain->level), 1) };
  search->flights = g_new0 (Flight, mw_rect_area (search->air) * MW_N_HEIGHTS);
  for (int i = 0; i < N_BUCKETS; i++)
    search->buckets[i] = g_array_new (FALSE, FALSE, sizeof (Step));
  for (int base = 0; base < MW_N_HEIGHTS; base++)
    for (int height = 0; height < MW_N_HEIGHTS; height++)
      search->gaps[base][height] =
          mw_skill_get_gap (skill, backwards ? base - height : height - base)
          + backwards * BACKWARD_SLACK;
  return search;
}

void
mw_jump_search_free (MwJumpSearch *search)
{
  for (int i = 0; i < N_BUCKETS; i++)
    g_array_unref (search->buckets[i]);
  g_free (search->flights);
  g_free (search);
}

static inline Flight *
get_flight (const MwJumpSearch *search, MwVoxel voxel)
{
  return &search->flights[((gsize) voxel.height * search->air.height + voxel.cell.y + 1)
                              * search->air.width
                          + voxel.cell.x + 1];
}

static inline gboolean
is_wanted (const MwJumpSearch *search, MwVoxel position)
{
  const MwMap *level = search->terrain->level;

  return mw_map_contains (level, position.cell)
         && (search->open[mw_map_index (level, position.cell)] >> position.height & 1);
}

/* The player always meets an elevator at the bottom. */
static inline gboolean
is_ground (const MwJumpSearch *search, MwVoxel voxel)
{
  guint8 tile = mw_level_get (search->terrain->level, voxel.cell);

  return tile == MW_TILE_ELEVATOR ? voxel.height == 0
                                  : search->terrain->stands[tile] >> voxel.height & 1;
}

static void
enqueue (MwJumpSearch *search, MwVoxel voxel, Flight flight, gboolean ends, int length)
{
  g_array_append_vals (
      search->buckets[(search->now + length) % N_BUCKETS],
      &(Step){ (gint16) voxel.cell.x, (gint16) voxel.cell.y, voxel.height, ends, flight }, 1);
  search->waiting++;
}

/* Returns the reach that is left after a flight moves from @height to @new_height. */
static int
change_height (const MwJumpSearch *search, int base, int left, int height, int new_height)
{
  return left + search->gaps[base][new_height] - search->gaps[base][height];
}

static inline void
enter_voxel (MwJumpSearch *search, MwVoxel voxel, int left, int base, int heading, int length)
{
  Flight flight = { left, base, heading };
  guint8 tile = mw_level_get (search->terrain->level, voxel.cell);

  if (left <= 0
      || (!search->dives && tile != MW_TILE_ELEVATOR
          && (search->terrain->stands[tile] & ((2U << base) - 1)) >> voxel.height > 1))
    return;

  gboolean is_solid_ground = heading != TAKE_OFF && is_ground (search, voxel);

  if (!is_solid_ground && left > get_flight (search, voxel)->left)
    {
      *get_flight (search, voxel) = flight;
      enqueue (search, voxel, flight, FALSE, length);
    }
  else if (is_solid_ground && is_wanted (search, voxel))
    enqueue (search, voxel, flight, TRUE, length);
}

void
mw_jump_search_add (MwJumpSearch *search, MwVoxel position)
{
  if (search->backwards && !is_ground (search, position))
    return;

  /* The first step crosses no gap, so it is added to the reach. A flight rises only at take-off. */
  for (MwVoxel voxel = position;
       voxel.height <= position.height + (search->backwards ? 0 : MW_MAX_RISE)
       && mw_terrain_is_free (search->terrain, voxel.cell, voxel.height);
       voxel.height++)
    enter_voxel (search, voxel, 1 + STRAIGHT + search->gaps[position.height][voxel.height],
                 position.height, TAKE_OFF, voxel.height - position.height);
}

/* Returns the length of a step towards @heading, or -1 if it is blocked. */
static inline int
measure_step (const MwJumpSearch *search, MwVoxel from, int last, int heading)
{
  MwPoint to = mw_point_add (from.cell, headings[heading]);

  if (!mw_terrain_is_free (search->terrain, to, from.height) || !mw_rect_contains (search->air, to))
    return -1;

  int sides =
      heading % 2 == 0
          ? 2
          : mw_terrain_is_free (search->terrain, MW_POINT (to.x, from.cell.y), from.height)
                + mw_terrain_is_free (search->terrain, MW_POINT (from.cell.x, to.y), from.height);
  gboolean turns =
      sides == 1 || (last < N_HEADINGS && (heading - last + N_HEADINGS + 1) % N_HEADINGS > 2);

  if (sides == 0)
    return -1;
  if (last == TAKE_OFF)
    return STRAIGHT + (turns && !search->backwards ? CORNER / 3 : 0);
  return (heading % 2 == 0 ? STRAIGHT : DIAGONAL) + (turns && !search->backwards ? CORNER : 0);
}

static void
expand (MwJumpSearch *search, MwVoxel voxel, Flight flight)
{
  MwVoxel next = { voxel.cell, voxel.height + (search->backwards ? 1 : -1) };

  for (int heading = 0; heading < N_HEADINGS && flight.left > STRAIGHT; heading++)
    {
      int length = measure_step (search, voxel, flight.heading, heading);

      /* A diagonal step is queued a little later, so that a straight one wins a tie. */
      if (length >= 0)
        enter_voxel (search,
                     (MwVoxel){ mw_point_add (voxel.cell, headings[heading]), voxel.height },
                     flight.left - length, flight.base, heading, length + heading % 2);
    }

  if (next.height >= 0 && mw_terrain_is_free (search->terrain, next.cell, next.height)
      && (search->backwards || flight.heading != TAKE_OFF))
    enter_voxel (search, next,
                 change_height (search, flight.base, flight.left, voxel.height, next.height),
                 flight.base, VERTICAL, 1);

  /* In a backward search, the flight may have risen from ground below, or left an elevator here. */
  for (next = voxel; search->backwards && next.height >= 0
                     && mw_terrain_is_free (search->terrain, next.cell, next.height);
       next.height--)
    if (is_wanted (search, next) && search->gaps[voxel.height][next.height] >= 0
        && change_height (search, flight.base, flight.left, voxel.height, next.height) > 0)
      enqueue (search, next, flight, TRUE, 1);
}

/* Returns whether the line is clear. Even a corner that it only touches blocks it. */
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
trace_back (const MwJumpSearch *search, Flight flight, MwJump *jump)
{
  MwVoxel path[MAX_PATH], voxel = jump->to;
  int length = 0;

  for (; flight.heading != TAKE_OFF; flight = *get_flight (search, voxel))
    {
      if (length < MAX_PATH - 2)
        path[length++] = voxel;
      if (flight.heading == VERTICAL)
        {
          voxel.height++;
          continue;
        }

      MwPoint before = mw_point_subtract (voxel.cell, headings[flight.heading]);
      MwPoint sides[2] = { { before.x, voxel.cell.y }, { voxel.cell.x, before.y } };

      for (int i = 0; i < 2 && length < MAX_PATH; i++)
        if (!mw_terrain_is_free (search->terrain, sides[i], voxel.height))
          path[length++] = (MwVoxel){ sides[1 - i], voxel.height };
      voxel.cell = before;
    }

  jump->from = (MwVoxel){ voxel.cell, flight.base };
  for (int i = length - 2; i >= 0 && jump->bend_count < MW_MAX_BENDS; i--)
    if (!is_in_sight (search->terrain, voxel, path[i]))
      {
        voxel = path[i + 1];
        jump->bends[jump->bend_count++] = voxel.cell;
      }
}

gboolean
mw_jump_search_next (MwJumpSearch *search, MwJump *jump)
{
  while (search->waiting > 0)
    {
      GArray *bucket = search->buckets[search->now % N_BUCKETS];

      if (search->taken == bucket->len)
        {
          g_array_set_size (bucket, search->taken = 0);
          search->now++;
          continue;
        }

      Step step = g_array_index (bucket, Step, search->taken++);
      MwVoxel voxel = { { step.x, step.y }, step.height };

      search->waiting--;
      if (!step.ends && get_flight (search, voxel)->left == step.flight.left)
        expand (search, voxel, step.flight);
      else if (step.ends && is_wanted (search, voxel))
        {
          *jump = (MwJump){ .to = voxel };
          if (!search->backwards)
            trace_back (search, step.flight, jump);
          return TRUE;
        }
    }

  return FALSE;
}
