#include "mw-graph-search.h"

MwSearch
mw_search_new (const MwGraph *graph)
{
  return (MwSearch){ graph, mw_malloc_cells_filled (graph->count * sizeof (guint32), 0xff),
                     g_malloc0 (graph->count), g_malloc0 (graph->count),
                     mw_malloc_cells (graph->count * sizeof (guint32)) };
}

void
mw_search_clear (MwSearch *search)
{
  g_free (search->distances);
  g_free (search->children);
  g_free (search->backs);
  g_free (search->order);
}

/* Adds the region of @origin to what has been reached. */
static gboolean
explore (MwSearch *search, guint origin, MwProgress *progress, GError **error)
{
  const MwGraph *graph = search->graph;
  guint head = search->count;

  search->distances[origin] = 0;
  for (search->order[search->count++] = origin; head < search->count; head++)
    {
      guint cell = search->order[head], children = 0;
      const MwLinks *links = mw_graph_get_links (graph, cell);

      MW_FOR_EACH_SIDE (side, mw_graph_get_exits (graph, cell))
        {
          guint next = cell + links->steps[side];

          if (search->distances[next] != MW_UNREACHED)
            continue;

          children |= 1 << side;
          search->distances[next] = search->distances[cell] + 1;
          search->backs[next] = links->backs[side];
          search->order[search->count++] = next;
        }

      search->children[cell] = children;
      if (!mw_progress_tick (progress, head, graph->count, error))
        return FALSE;
    }

  return TRUE;
}

gboolean
mw_search_run (MwSearch *search, guint origin, MwProgress *progress, GError **error)
{
  if (search->count > 0)
    memset (search->distances, 0xff, search->graph->count * sizeof (guint32));
  search->count = 0;
  return explore (search, origin, progress, error);
}

guint8 *
mw_search_mark_way (const MwSearch *search, guint goal)
{
  guint8 *way = g_malloc0 (search->graph->count);

  for (guint cell = goal; search->distances[cell] > 0; cell = mw_search_get_parent (search, cell))
    {
      way[cell] |= 1 << search->backs[cell];
      way[mw_search_get_parent (search, cell)] |=
          1 << mw_graph_get_links (search->graph, cell)->backs[search->backs[cell]];
    }

  return way;
}

guint8 *
mw_search_solve (MwSearch *search)
{
  guint start = mw_graph_find_mark (search->graph, MW_START);
  guint end = mw_graph_find_mark (search->graph, MW_END);

  return start != MW_NO_INDEX && end != MW_NO_INDEX && mw_search_run (search, start, NULL, NULL)
                 && search->distances[end] != MW_UNREACHED
             ? mw_search_mark_way (search, end)
             : NULL;
}

gboolean
mw_search_survey (MwSearch *search, MwMazeStats *stats, MwProgress *progress, GError **error)
{
  const MwGraph *graph = search->graph;
  guint start = mw_graph_find_mark (graph, MW_START), end = mw_graph_find_mark (graph, MW_END);
  guint mark = start != MW_NO_INDEX ? start : end, origin = mark, largest = 0;

  *stats = (MwMazeStats){ .regions = mark != MW_NO_INDEX, .solution_length = MW_NO_SOLUTION };
  if (mark != MW_NO_INDEX && !mw_search_run (search, mark, progress, error))
    return FALSE;
  if (start != MW_NO_INDEX && end != MW_NO_INDEX && search->distances[end] != MW_UNREACHED)
    stats->solution_length = (int) search->distances[end];

  for (guint cell = 0; cell < graph->count; cell++)
    {
      int exits = mw_count_sides (mw_graph_get_exits (graph, cell));
      guint known = search->count;

      stats->open_cells += mw_graph_is_open (graph, cell);
      stats->passages += exits;
      stats->dead_ends += exits == 1;
      if (search->distances[cell] != MW_UNREACHED || !mw_graph_is_open (graph, cell))
        continue;
      if (!explore (search, cell, progress, error))
        return FALSE;

      stats->regions++;
      if (mark == MW_NO_INDEX && search->count - known > largest)
        {
          largest = search->count - known;
          origin = cell;
        }
    }

  stats->passages /= 2;
  stats->loops = stats->passages - stats->open_cells + stats->regions;
  stats->perfect = stats->regions == 1 && stats->loops == 0;
  return stats->regions <= 1 || mw_search_run (search, origin, progress, error);
}
