/* This is the algorithm of mw-generator-odds.c for any grid. */

#include "mw-growth.h"
#include "mw-maze-generator.h"

/* There is a visit for each active cell. */
typedef struct
{
  guint8 order[MW_MAX_SIDES]; /* the sides that led to free cells, sorted by distance */
  guint8 count, attempt;
  guint8 chosen; /* a bit for each side */
} Visit;

typedef struct
{
  MwGrowth *growth;
  MwOdds odds;
  MwVector start;
  gsize pending; /* sides that the coin chose, but that were not tried yet */
} Search;

static gboolean
toss (Search *search)
{
  return mw_random_below (&search->growth->generation->random, search->odds.denominator)
         < search->odds.numerator;
}

static Visit
enter (Search *search, guint cell)
{
  const MwGraph *graph = search->growth->graph;
  guint sides = mw_growth_find_sides (search->growth, cell, MW_GROWTH_FREE);
  double keys[MW_MAX_SIDES] = { 0 }, sign = toss (search) ? 1 : -1;
  Visit visit = { 0 };

  MW_FOR_EACH_SIDE (side, sides)
    {
      /* A single side needs no sorting. */
      MwVector centre = sides != 1U << side
                            ? mw_graph_get_centre (graph, mw_graph_step (graph, cell, side))
                            : search->start;
      double across = centre.x - search->start.x, down = centre.y - search->start.y;
      double key = sign * (across * across + down * down);
      int place = visit.count++;

      for (; place > 0 && keys[place - 1] > key; place--)
        {
          keys[place] = keys[place - 1];
          visit.order[place] = visit.order[place - 1];
        }
      keys[place] = key;
      visit.order[place] = side;
      visit.chosen |= toss (search) << side;
    }

  search->pending += mw_count_sides (visit.chosen);
  return visit;
}

/* Returns the side to carve next, or -1 if @cell is done. */
static int
choose_side (Search *search, Visit *visit, guint cell)
{
  guint sides = mw_growth_find_sides (search->growth, cell, MW_GROWTH_FREE);

  while (visit->attempt < visit->count)
    {
      int side = visit->order[visit->attempt++];
      gboolean is_chosen = visit->chosen >> side & 1;

      search->pending -= is_chosen;
      if ((is_chosen || search->pending == 0) && (sides >> side & 1))
        return side;
    }

  return g_bit_nth_lsf (sides, -1);
}

static gboolean
grow_with_odds (MwGrowth *growth, MwOdds odds, GError **error)
{
  const MwGraph *graph = growth->graph;
  g_autofree Visit *visits = g_new (Visit, graph->count);
  Search search = {
    growth, odds, mw_map_get_centre (graph->maze, mw_maze_get_mark (graph->maze, MW_START).cell)
  };
  gsize done = 0;

  if (growth->first_root == MW_NO_INDEX)
    growth->first_root = mw_graph_find_mark (graph, MW_END);

  while (mw_growth_plant (growth))
    for (guint entered = 0; growth->length > 0;)
      {
        for (; entered < growth->length; entered++)
          visits[entered] = enter (&search, growth->active[entered]);

        guint cell = growth->active[entered - 1];
        int side = choose_side (&search, &visits[entered - 1], cell);

        if (side >= 0)
          mw_growth_carve (growth, cell, side);
        else
          entered = --growth->length;
        if (side < 0
            && !mw_progress_tick (growth->generation->progress, ++done, graph->count, error))
          return FALSE;
      }

  return TRUE;
}

gboolean
mw_grow_odds (MwGrowth *growth, GError **error)
{
  return grow_with_odds (growth, mw_options_get_odds (growth->generation->options), error);
}

gboolean
mw_grow_random_odds (MwGrowth *growth, GError **error)
{
  return grow_with_odds (growth, mw_draw_odds (growth->generation), error);
}
