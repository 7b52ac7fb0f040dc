/* These algorithms work on any grid. Those of the same names in generate/maze work on a plain
 * square maze, are faster, and explain the methods. */

#include "mw-graph-connect.h"
#include "mw-growth.h"
#include "mw-maze-generator.h"

static inline gboolean
tick (const MwGrowth *growth, gsize done, GError **error)
{
  return mw_progress_tick (growth->generation->progress, done, growth->graph->count, error);
}

gboolean
mw_grow_backtracker (MwGrowth *growth, GError **error)
{
  /* The loop works on copies, which stay in registers although it writes bytes. */
  const MwGraph graph = *growth->graph;
  MwRandom random = { mw_random_seed (&growth->generation->random) };

  for (gsize done = 0; mw_growth_plant (growth);)
    {
      MwGrowth copy = *growth;

      copy.graph = &graph;
      for (guint cell = copy.active[--copy.length];;)
        {
          guint sides = mw_growth_find_sides (&copy, cell, MW_GROWTH_FREE);

          if (sides == 0 && copy.length == 0)
            break;
          if (sides == 0)
            {
              cell = copy.active[--copy.length];
              continue;
            }

          /* A cell with no second way on is not worth coming back to. */
          copy.active[copy.length] = cell;
          copy.length += (sides & (sides - 1)) != 0;

          guint side = mw_growth_pick (&copy, &random, sides);
          gboolean has_passages =
              mw_graph_get_exits (&graph, mw_graph_step (&graph, cell, side)) != 0;

          cell = mw_graph_open_wall (&graph, cell, side);
          copy.states[cell] = MW_GROWTH_TAKEN;
          if (has_passages)
            {
              copy.active[copy.length] = cell;
              growth->length = copy.length + 1;
              mw_growth_take_connected (growth, copy.length);
              copy.length = growth->length - 1;
              cell = copy.active[copy.length];
            }
          if (!tick (growth, ++done, error))
            return FALSE;
        }
    }

  return TRUE;
}

/* Carves at random from @cell until it is stuck or has made @most steps. Returns their number. */
static inline gsize
wander (MwGrowth *growth, guint cell, gsize most)
{
  gsize steps = 0;

  for (guint sides; steps < most && (sides = mw_growth_find_sides (growth, cell, MW_GROWTH_FREE));
       steps++)
    {
      mw_growth_carve (growth, cell, mw_growth_pick (growth, &growth->generation->random, sides));
      cell = growth->active[growth->length - 1];
    }

  return steps;
}

gboolean
mw_grow_branch (MwGrowth *growth, GError **error)
{
  gsize cells = 0, done = 0;

  for (guint i = 0; i < growth->graph->count; i++)
    cells += growth->states[i] == MW_GROWTH_FREE;

  gsize longest = mw_options_get_branch_length (growth->generation->options, cells);

  while (mw_growth_plant (growth))
    while (growth->length > 0)
      {
        guint picked = mw_random_below (&growth->generation->random, growth->length);

        if (wander (growth, growth->active[picked], longest) > 0)
          continue;

        growth->active[picked] = growth->active[--growth->length];
        if (!tick (growth, ++done, error))
          return FALSE;
      }

  return TRUE;
}

/* There are no rows to scan, so the hunt takes the oldest cell with a free neighbour. */
gboolean
mw_grow_hunt_and_kill (MwGrowth *growth, GError **error)
{
  if (growth->first_root == MW_NO_INDEX)
    growth->first_root = 0;

  while (mw_growth_plant (growth))
    for (guint oldest = 0; oldest < growth->length;)
      if (wander (growth, growth->active[oldest], G_MAXSIZE) == 0
          && !tick (growth, ++oldest, error))
        return FALSE;

  return TRUE;
}

gboolean
mw_grow_kruskal (MwGrowth *growth, GError **error)
{
  return mw_graph_connect (growth->graph, growth->locked, &growth->generation->random,
                           growth->generation->progress, error);
}

/* Takes the free @cell by opening its wall on @side, behind which a taken cell lies. */
static inline void
join (MwGrowth *growth, guint cell, guint side)
{
  mw_growth_carve (growth, mw_graph_step (growth->graph, cell, side),
                   mw_graph_get_links (growth->graph, cell)->backs[side]);
}

gboolean
mw_grow_prim (MwGrowth *growth, GError **error)
{
  MwRandom *random = &growth->generation->random;
  g_autofree guint8 *is_on_rim = g_malloc0 (growth->graph->count);
  g_autofree guint32 *rim = g_new0 (guint32, growth->graph->count);

  for (gsize done = 0; mw_growth_plant (growth);)
    for (guint rim_size = 0;;)
      {
        for (; growth->length > 0; growth->length--)
          {
            guint cell = growth->active[growth->length - 1];

            MW_FOR_EACH_SIDE (side, mw_growth_find_sides (growth, cell, MW_GROWTH_FREE))
              {
                guint next = mw_graph_step (growth->graph, cell, side);

                rim[rim_size] = next;
                rim_size += !is_on_rim[next];
                is_on_rim[next] = TRUE;
              }
          }
        if (rim_size == 0)
          break;

        guint picked = mw_random_below (random, rim_size), cell = rim[picked];

        rim[picked] = rim[--rim_size];
        if (growth->states[cell] == MW_GROWTH_FREE)
          join (growth, cell,
                mw_growth_pick (growth, random,
                                mw_growth_find_sides (growth, cell, MW_GROWTH_TAKEN)));
        if (!tick (growth, ++done, error))
          return FALSE;
      }

  return TRUE;
}

/* Returns the cells from which a walk can reach the tree that was just planted. @sides receives for
 * each of them the sides that a walk may take. */
static GArray *
list_reachable (const MwGrowth *growth, guint8 *sides)
{
  const guint8 listed = 0x80;
  GArray *cells = g_array_new (FALSE, FALSE, sizeof (guint32));

  g_array_append_val (cells, growth->active[0]);
  sides[growth->active[0]] = listed;
  for (guint i = 0; i < cells->len; i++)
    {
      guint cell = g_array_index (cells, guint32, i);

      sides[cell] = mw_growth_find_sides (growth, cell, MW_GROWTH_FREE)
                    | mw_growth_find_sides (growth, cell, MW_GROWTH_TAKEN)
                    | mw_graph_get_exits (growth->graph, cell);
      MW_FOR_EACH_SIDE (side, sides[cell])
        {
          guint32 next = mw_graph_step (growth->graph, cell, side);

          if (sides[next] == 0)
            {
              sides[next] = listed;
              g_array_append_val (cells, next);
            }
        }
    }

  return cells;
}

/* A walk is added from the tree backwards, so that it also works across existing passages. */
gboolean
mw_grow_wilson (MwGrowth *growth, GError **error)
{
  const MwGraph *graph = growth->graph;
  g_autofree guint8 *sides = g_malloc0 (graph->count), *exits = g_malloc0 (graph->count);
  g_autofree guint32 *walk = g_new (guint32, graph->count);
  MwRandom random = { mw_random_seed (&growth->generation->random) };
  gsize steps = 0;

  if (growth->first_root == MW_NO_INDEX)
    growth->first_root =
        mw_map_index (
            graph->maze,
            mw_map_find_cell (graph->maze, mw_vector_mix (MW_VECTOR (0, 0),
                                                          mw_map_get_extent (graph->maze), 0.5)))
        % graph->count;

  while (mw_growth_plant (growth))
    {
      g_autoptr (GArray) cells = list_reachable (growth, sides);

      for (guint i = 0; i < cells->len; i++)
        {
          guint first = g_array_index (cells, guint32, i), length = 0;

          for (guint cell = first; growth->states[cell] == MW_GROWTH_FREE;)
            {
              exits[cell] = mw_growth_pick (growth, &random, sides[cell]);
              cell = mw_graph_step (graph, cell, exits[cell]);
              if (++steps % 0x4000 == 0
                  && !mw_progress_report (growth->generation->progress, i, cells->len, error))
                return FALSE;
            }

          for (guint cell = first; growth->states[cell] == MW_GROWTH_FREE;
               cell = mw_graph_step (graph, cell, exits[cell]))
            walk[length++] = cell;
          while (length-- > 0)
            if (growth->states[walk[length]] == MW_GROWTH_FREE)
              join (growth, walk[length], exits[walk[length]]);
        }
    }

  return TRUE;
}
