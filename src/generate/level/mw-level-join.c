/* A search for the cheapest way spreads from what is joined. Each time it comes to a place to
 * stand, the way there is dug and costs nothing from then on. A place is a cell and a floor. */

#include "mw-level-terrain.h"
#include "mw-memory.h"

#define UNSEEN G_MAXUINT32

enum
{
  BRIDGING = 3,
  DIGGING = 3,
  FILLING = 6,
  ELEVATOR = 7,
  MAX_WHIM = 3
};

typedef struct
{
  MwMap *level;
  const MwRegion *area, *diggable;
  guint8 *whims; /* a little more for each cell, so that ways bend */
  guint32 *costs, *parents;
  GPtrArray *waiting; /* for each cost, an array of places */
  guint cheapest;
} Search;

static guint32
pack (const Search *search, MwPoint cell, MwFloor floor)
{
  MwRect bounds = search->area->bounds;

  return ((cell.y - bounds.y) * bounds.width + cell.x - bounds.x) * MW_N_FLOORS + floor;
}

static MwPoint
get_cell (const Search *search, guint32 place)
{
  MwRect bounds = search->area->bounds;
  int index = (int) (place / MW_N_FLOORS);

  return MW_POINT (bounds.x + index % bounds.width, bounds.y + index / bounds.width);
}

static void
offer (Search *search, guint32 place, guint32 parent, guint32 cost)
{
  if (cost >= search->costs[place])
    return;

  while (search->waiting->len <= cost)
    g_ptr_array_add (search->waiting, g_array_new (FALSE, FALSE, sizeof (guint32)));
  g_array_append_val (search->waiting->pdata[cost], place);
  search->costs[place] = cost;
  search->parents[place] = parent;
  search->cheapest = MIN (search->cheapest, cost);
}

/* What carries @floor, and all that @tile does. */
static guint8
dig (guint8 tile, MwFloor floor)
{
  if (mw_tile_has_floor (tile, floor))
    return tile;
  if (mw_tile_has_floor (tile, !floor))
    return MW_TILE_BRIDGE;

  return tile == MW_TILE_ROCK && floor == MW_FLOOR_ONE ? MW_TILE_TUNNEL
                                                       : mw_floor_get_ground (floor);
}

static void
dig_back (Search *search, guint32 place)
{
  for (; search->costs[place] > 0; place = search->parents[place])
    {
      MwPoint cell = get_cell (search, place);
      gboolean changes_floor = place / MW_N_FLOORS == search->parents[place] / MW_N_FLOORS;

      mw_map_set (search->level, cell,
                  changes_floor ? MW_TILE_ELEVATOR
                                : dig (mw_map_get (search->level, cell), place % MW_N_FLOORS));
      offer (search, place, search->parents[place], 0);
    }
}

static void
spread (Search *search, guint32 place)
{
  MwPoint cell = get_cell (search, place);
  MwFloor floor = place % MW_N_FLOORS;
  guint32 cost = search->costs[place];

  if (mw_map_get (search->level, cell) == MW_TILE_ELEVATOR)
    offer (search, place ^ 1, place, cost);
  else if (mw_region_contains (search->diggable, cell))
    offer (search, place ^ 1, place, cost + ELEVATOR + search->whims[place / MW_N_FLOORS]);

  for (MwSide side = 0; side < MW_N_SIDES; side++)
    {
      MwPoint next = mw_point_step (cell, side);

      if (!mw_region_contains (search->area, next))
        continue;

      guint8 tile = mw_map_get (search->level, next);
      guint32 there = pack (search, next, floor);

      if (mw_tile_has_floor (tile, floor))
        offer (search, there, place, cost);
      else if (mw_region_contains (search->diggable, next))
        offer (search, there, place,
               cost + search->whims[there / MW_N_FLOORS]
                   + (mw_tile_has_floor (tile, !floor) ? BRIDGING
                      : tile == MW_TILE_ROCK           ? DIGGING
                                                       : FILLING));
    }
}

static gboolean
can_stand (const Search *search, guint32 place)
{
  return mw_tile_has_floor (mw_map_get (search->level, get_cell (search, place)),
                            place % MW_N_FLOORS);
}

static void
join_from (Search *search, guint32 first)
{
  for (offer (search, first, first, 0); search->cheapest < search->waiting->len;)
    {
      GArray *places = search->waiting->pdata[search->cheapest];

      if (places->len == 0)
        {
          search->cheapest++;
          continue;
        }

      guint32 place = g_array_index (places, guint32, places->len - 1);

      g_array_set_size (places, places->len - 1);
      if (search->costs[place] != search->cheapest)
        continue;

      if (search->cheapest > 0 && can_stand (search, place))
        dig_back (search, place);
      else
        spread (search, place);
    }
}

void
mw_level_join (MwMap *level, const MwRegion *area, const MwRegion *diggable, MwRandom *random)
{
  gsize cells = mw_rect_area (area->bounds);
  g_autofree guint8 *whims = g_malloc (cells);
  g_autofree guint32 *costs = mw_malloc_cells_filled (cells * MW_N_FLOORS * sizeof (guint32), 0xff);
  g_autofree guint32 *parents = g_new0 (guint32, cells * MW_N_FLOORS);
  g_autoptr (GPtrArray) waiting = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  Search search = { level, area, diggable, whims, costs, parents, waiting };

  for (gsize i = 0; i < cells; i++)
    whims[i] = mw_random_between (random, 0, MAX_WHIM);

  /* An area can have several parts. */
  for (guint32 place = 0; place < cells * MW_N_FLOORS; place++)
    if (costs[place] == UNSEEN && mw_region_contains (area, get_cell (&search, place))
        && can_stand (&search, place))
      join_from (&search, place);
}
