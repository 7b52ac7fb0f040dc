/* This joins the parts of a level with Dijkstra's search, in which a node is a cell and a floor.
 * The path to each new node that can be stood on is dug, and costs nothing from then on. */

#include "mw-level-terrain.h"

#define UNSEEN G_MAXUINT32

enum
{
  BRIDGE_COST = 3,
  DIG_COST = 3,
  FILL_COST = 6,
  ELEVATOR_COST = 7,
  MAX_JITTER = 3
};

typedef struct
{
  MwMap *level;
  const MwRegion *area, *diggable;
  guint8 *cost_jitter; /* a random extra cost for each cell, so that paths bend */
  guint32 *costs, *parents;
  GPtrArray *buckets; /* for each cost, an array of nodes */
  guint cheapest;
} Search;

static guint32
pack (const Search *search, MwPoint cell, MwFloor floor)
{
  MwRect bounds = search->area->bounds;

  return ((cell.y - bounds.y) * bounds.width + cell.x - bounds.x) * MW_N_FLOORS + floor;
}

static MwPoint
get_cell (const Search *search, guint32 node)
{
  MwRect bounds = search->area->bounds;
  int index = (int) (node / MW_N_FLOORS);

  return MW_POINT (bounds.x + index % bounds.width, bounds.y + index / bounds.width);
}

static void
relax (Search *search, guint32 node, guint32 parent, guint32 cost)
{
  if (cost >= search->costs[node])
    return;

  while (search->buckets->len <= cost)
    g_ptr_array_add (search->buckets, g_array_new (FALSE, FALSE, sizeof (guint32)));
  g_array_append_val (search->buckets->pdata[cost], node);
  search->costs[node] = cost;
  search->parents[node] = parent;
  search->cheapest = MIN (search->cheapest, cost);
}

/* Returns a tile that can be walked on @floor, and on every floor that @tile can. */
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
dig_back (Search *search, guint32 node)
{
  for (; search->costs[node] > 0; node = search->parents[node])
    {
      MwPoint cell = get_cell (search, node);
      gboolean changes_floor = node / MW_N_FLOORS == search->parents[node] / MW_N_FLOORS;

      mw_map_set (search->level, cell,
                  changes_floor ? MW_TILE_ELEVATOR
                                : dig (mw_map_get (search->level, cell), node % MW_N_FLOORS));
      relax (search, node, search->parents[node], 0);
    }
}

static void
spread (Search *search, guint32 node)
{
  MwPoint cell = get_cell (search, node);
  MwFloor floor = node % MW_N_FLOORS;
  guint32 cost = search->costs[node];

  if (mw_map_get (search->level, cell) == MW_TILE_ELEVATOR)
    relax (search, node ^ 1, node, cost);
  else if (mw_region_contains (search->diggable, cell))
    relax (search, node ^ 1, node, cost + ELEVATOR_COST + search->cost_jitter[node / MW_N_FLOORS]);

  for (MwSide side = 0; side < MW_N_SIDES; side++)
    {
      MwPoint next = mw_point_step (cell, side);

      if (!mw_region_contains (search->area, next))
        continue;

      guint8 tile = mw_map_get (search->level, next);
      guint32 there = pack (search, next, floor);

      if (mw_tile_has_floor (tile, floor))
        relax (search, there, node, cost);
      else if (mw_region_contains (search->diggable, next))
        relax (search, there, node,
               cost + search->cost_jitter[there / MW_N_FLOORS]
                   + (mw_tile_has_floor (tile, !floor) ? BRIDGE_COST
                      : tile == MW_TILE_ROCK           ? DIG_COST
                                                       : FILL_COST));
    }
}

static gboolean
can_stand (const Search *search, guint32 node)
{
  return mw_tile_has_floor (mw_map_get (search->level, get_cell (search, node)),
                            node % MW_N_FLOORS);
}

static void
join_from (Search *search, guint32 first)
{
  for (relax (search, first, first, 0); search->cheapest < search->buckets->len;)
    {
      GArray *nodes = search->buckets->pdata[search->cheapest];

      if (nodes->len == 0)
        {
          search->cheapest++;
          continue;
        }

      guint32 node = g_array_index (nodes, guint32, nodes->len - 1);

      g_array_set_size (nodes, nodes->len - 1);
      if (search->costs[node] != search->cheapest)
        continue;

      if (search->cheapest > 0 && can_stand (search, node))
        dig_back (search, node);
      else
        spread (search, node);
    }
}

void
mw_level_join (MwMap *level, const MwRegion *area, const MwRegion *diggable, MwRandom *random)
{
  gsize cells = mw_rect_area (area->bounds);
  g_autofree guint8 *cost_jitter = g_malloc (cells);
  g_autofree guint32 *costs = mw_malloc_cells_filled (cells * MW_N_FLOORS * sizeof (guint32), 0xff);
  g_autofree guint32 *parents = g_new0 (guint32, cells * MW_N_FLOORS);
  g_autoptr (GPtrArray) buckets = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  Search search = { level, area, diggable, cost_jitter, costs, parents, buckets };

  for (gsize i = 0; i < cells; i++)
    cost_jitter[i] = mw_random_between (random, 0, MAX_JITTER);

  /* An area can have several parts. */
  for (guint32 node = 0; node < cells * MW_N_FLOORS; node++)
    if (costs[node] == UNSEEN && mw_region_contains (area, get_cell (&search, node))
        && can_stand (&search, node))
      join_from (&search, node);
}
