#include "mw-digging.h"

/* What each thing costs. None is above MAX_COST together with a turn. */
enum
{
  WALK = 3,
  DIG = 4,
  BREAK = 6,
  REBUILD = 12,
  TURN = 4,
  ELEVATOR = 20,
  MAX_COST = 31
};

#define NO_WAY 0
#define UNSEEN G_MAXUINT32

/* A state is a cell, a floor and the side that was last stepped to. */
#define STATES_A_CELL (MW_N_FLOORS * MW_N_SIDES)

typedef struct
{
  const MwMap *level;
  const MwRegion *hall;
  MwRect area;
  guint32 *costs, *parents;
  GArray *buckets[MAX_COST + 1]; /* the states that wait, by their cost */
  guint waiting;
} Search;

guint8
mw_dig_get_tile (guint8 tile, MwFloor floor, gboolean is_built)
{
  if (mw_thing_lookup (tile) != NULL)
    return mw_thing_get_floor (tile) == floor ? tile : 0;
  if (!is_built)
    return mw_floor_get_ground (floor);
  if (tile == MW_TILE_ELEVATOR)
    return floor == MW_FLOOR_ONE ? tile : 0;
  if (tile == MW_TILE_PLATFORM || tile == MW_TILE_TUNNEL)
    return floor == MW_FLOOR_ONE ? tile : MW_TILE_BRIDGE;
  if (tile == MW_TILE_BRIDGE || tile == mw_floor_get_ground (!floor))
    return MW_TILE_BRIDGE;

  return mw_floor_get_ground (floor);
}

static guint
get_cost (const Search *search, MwDigStep step)
{
  guint8 tile = mw_map_get (search->level, step.cell);
  gboolean is_built = mw_level_is_built (search->level, search->hall, step.cell);
  guint8 result = mw_dig_get_tile (tile, step.floor, is_built);

  /* At the map's edge there would be no room for a wall. */
  if (result == 0
      || (!is_built
          && !mw_rect_contains (mw_rect_grow (mw_map_bounds (search->level), -1), step.cell)))
    return NO_WAY;
  if (!is_built)
    return tile == MW_TILE_WALL ? BREAK : DIG;

  return result == tile ? WALK : REBUILD;
}

static guint32
pack (const Search *search, MwDigStep step, MwSide side)
{
  guint32 cell = (step.cell.y - search->area.y) * search->area.width + step.cell.x - search->area.x;

  return cell * STATES_A_CELL + step.floor * MW_N_SIDES + side;
}

static MwDigStep
unpack (const Search *search, guint32 state)
{
  int cell = (int) (state / STATES_A_CELL);

  return (MwDigStep){ { search->area.x + cell % search->area.width,
                        search->area.y + cell / search->area.width },
                      state / MW_N_SIDES % MW_N_FLOORS };
}

static void
offer (Search *search, guint32 state, guint32 parent, guint32 cost)
{
  if (cost >= search->costs[state])
    return;

  search->costs[state] = cost;
  search->parents[state] = parent;
  g_array_append_val (search->buckets[cost % (MAX_COST + 1)], state);
  search->waiting++;
}

static void
expand (Search *search, guint32 state)
{
  MwDigStep here = unpack (search, state);
  guint8 tile = mw_map_get (search->level, here.cell);
  guint32 cost = search->costs[state];

  for (MwSide side = 0; side < MW_N_SIDES; side++)
    {
      MwDigStep next = { mw_point_step (here.cell, side), here.floor };
      guint step = mw_rect_contains (search->area, next.cell) ? get_cost (search, next) : NO_WAY;

      if (step != NO_WAY)
        offer (search, pack (search, next, side), state,
               cost + step + (side != state % MW_N_SIDES ? TURN : 0));
    }

  /* An elevator would rather be in the corridor than in a room. */
  if (mw_thing_lookup (tile) == NULL)
    {
      guint price =
          tile == MW_TILE_ELEVATOR
              ? WALK
              : ELEVATOR + mw_level_is_built (search->level, search->hall, here.cell) * BREAK;

      offer (search, pack (search, (MwDigStep){ here.cell, !here.floor }, state % MW_N_SIDES),
             state, cost + price);
    }
}

/* Returns the first state at @goal, or UNSEEN. */
static guint32
run (Search *search, MwDigStep goal)
{
  for (guint32 cost = 0; search->waiting > 0; cost++)
    {
      GArray *bucket = search->buckets[cost % (MAX_COST + 1)];

      for (guint i = 0; i < bucket->len; i++)
        {
          guint32 state = g_array_index (bucket, guint32, i);

          if (search->costs[state] != cost)
            continue;
          if (state / MW_N_SIDES == pack (search, goal, 0) / MW_N_SIDES)
            return state;

          expand (search, state);
        }

      search->waiting -= bucket->len;
      g_array_set_size (bucket, 0);
    }

  return UNSEEN;
}

GArray *
mw_dig_find_way (const MwMap *level, const MwRegion *hall, MwRect area, MwDigStep from,
                 MwDigStep to)
{
  gsize size = mw_rect_area (area) * STATES_A_CELL * sizeof (guint32);
  g_autofree guint32 *costs = mw_malloc_cells_filled (size, 0xff);
  g_autofree guint32 *parents = mw_malloc_cells (size);
  Search search = { level, hall, area, costs, parents };

  for (int i = 0; i <= MAX_COST; i++)
    search.buckets[i] = g_array_new (FALSE, FALSE, sizeof (guint32));
  for (MwSide side = 0; side < MW_N_SIDES; side++)
    offer (&search, pack (&search, from, side), UNSEEN, 0);

  guint32 state = run (&search, to);
  GArray *way = state != UNSEEN ? g_array_new (FALSE, FALSE, sizeof (MwDigStep)) : NULL;

  for (; state != UNSEEN; state = parents[state])
    {
      MwDigStep step = unpack (&search, state);

      g_array_append_val (way, step);
    }

  for (int i = 0; i <= MAX_COST; i++)
    g_array_unref (search.buckets[i]);

  return way;
}
