/* Braiding adds loops to a maze on any grid by opening its dead ends. */

#include "mw-graph-search.h"
#include "mw-growth.h"
#include "mw-maze-generator.h"

/* Returns for each cell its distance from the start minus that from the end, or NULL without a
 * solution. A step changes this by at most 2, and a solution has to change it by twice its length.
 * So no passage between cells that differ by at most 2 can make a shorter one. */
static gint32 *
measure_leads (const MwGraph *graph)
{
  g_auto (MwSearch) search = mw_search_new (graph);
  g_autofree guint8 *way = mw_search_solve (&search);

  if (way == NULL)
    return NULL;

  gint32 *leads = g_memdup2 (search.distances, graph->count * sizeof (gint32));

  mw_search_run (&search, mw_graph_find_mark (graph, MW_END), NULL, NULL);
  for (guint cell = 0; cell < graph->count; cell++)
    leads[cell] = search.distances[cell] != MW_UNREACHED
                      ? leads[cell] - (gint32) search.distances[cell]
                      : G_MAXINT32 / 2;

  return leads;
}

static guint
find_walls_to_open (const MwGraph *graph, MwRect area, const gint32 *leads, guint cell)
{
  guint sides = 0;

  MW_FOR_EACH_SIDE (side, mw_graph_get_inner_sides (graph, cell) & graph->cells[cell])
    {
      guint next = mw_graph_step (graph, cell, side);

      sides |= (mw_rect_contains (area, mw_map_point (graph->maze, next))
                && (leads == NULL || ABS (leads[next] - leads[cell]) <= 2))
               << side;
    }

  return sides;
}

static int
count_exits (const MwGraph *graph, guint cell)
{
  return mw_count_sides (mw_graph_get_exits (graph, cell));
}

gboolean
mw_braid (MwGeneration *generation, MwMap *maze, MwRect area, const guint8 *locked, GError **error)
{
  double share = mw_options_get_number (generation->options, "braid");
  gint64 dead_ends = 0;
  guint32 index;

  if (share == 0)
    return TRUE;

  g_auto (MwGraph) graph = mw_graph_new (maze);
  g_autofree gint32 *leads = generation->keeps_solution ? measure_leads (&graph) : NULL;

  MW_FOR_EACH_CELL (cell, area)
    dead_ends += count_exits (&graph, mw_map_index (maze, cell)) == 1;

  MwShuffle cells = mw_shuffle_begin (&generation->random, area.width * area.height);

  for (gint64 left = llround (share * dead_ends), done = 0;
       left > 0 && mw_shuffle_next (&cells, &index); done++)
    {
      guint cell = (area.y + index / area.width) * maze->width + area.x + index % area.width;
      guint sides =
          count_exits (&graph, cell) == 1 ? find_walls_to_open (&graph, area, leads, cell) : 0;

      sides &= ~(locked != NULL ? locked[cell] : 0);
      if (!mw_progress_tick (generation->progress, done, cells.count, error))
        return FALSE;
      if (sides == 0)
        continue;

      guint next = mw_graph_open_wall (&graph, cell, mw_random_bit (&generation->random, sides));

      left -= 1 + (count_exits (&graph, next) == 2);
    }

  return TRUE;
}
