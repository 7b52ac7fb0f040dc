#include "mw-graph-connect.h"

#include "mw-grid-maze.h"

/* A wall is its cell's index and its side, in one number. */
#define SIDE_BITS 3

static MwComponents *
join_through (const MwGraph *graph, guint (*get_sides) (const MwGraph *graph, guint cell))
{
  MwComponents *components = mw_components_new (graph->count);

  for (guint cell = 0; cell < graph->count; cell++)
    MW_FOR_EACH_SIDE (side, get_sides (graph, cell))
      if (mw_graph_step (graph, cell, side) > cell)
        mw_components_join (components, cell, mw_graph_step (graph, cell, side));

  return components;
}

MwComponents *
mw_components_new_for_graph (const MwGraph *graph)
{
  return join_through (graph, mw_graph_get_exits);
}

gboolean
mw_graph_connect (const MwGraph *graph, const guint8 *locked, MwRandom *random,
                  MwProgress *progress, GError **error)
{
  g_autoptr (MwComponents) components = mw_components_new_for_graph (graph);
  g_autofree guint32 *walls = g_new0 (guint32, (gsize) graph->count * graph->max_sides / 2 + 1);
  guint count = 0;

  /* Each wall is put at a random place in the list, whose earlier entry moves to the end. */
  for (guint cell = 0; cell < graph->count; cell++)
    MW_FOR_EACH_SIDE (side, mw_graph_get_inner_sides (graph, cell) & graph->cells[cell]
                                & ~(locked != NULL ? locked[cell] : 0))
      if (mw_graph_step (graph, cell, side) > cell)
        {
          guint place = mw_random_below (random, count + 1);

          walls[count++] = walls[place];
          walls[place] = cell << SIDE_BITS | side;
        }

  for (guint i = 0; i < count; i++)
    {
      guint cell = walls[i] >> SIDE_BITS, side = walls[i] & ((1 << SIDE_BITS) - 1);

      if (mw_components_join (components, cell, mw_graph_step (graph, cell, side)))
        mw_graph_open_wall (graph, cell, side);
      if (!mw_progress_tick (progress, i, count, error))
        return FALSE;
    }

  return TRUE;
}

static void
open_way_back (MwMap *maze, const MwGraph *graph, const guint32 *parents, guint cell)
{
  for (; !mw_graph_is_open (graph, cell); cell = parents[cell])
    mw_grid_set_cell_type (maze, mw_map_point (maze, cell), MW_CELL_OPEN);
}

/* All parts spread into the closed cells at once, and a bridge is made where two meet. */
gboolean
mw_grid_bridge_parts (MwMap *maze, MwProgress *progress, GError **error)
{
  g_auto (MwGraph) graph = mw_graph_new (maze);
  g_autoptr (MwComponents) parts = join_through (&graph, mw_graph_get_inner_sides);
  g_autofree guint32 *parents = mw_malloc_cells_filled (graph.count * sizeof (guint32), 0xff);
  g_autofree guint32 *queue = g_new (guint32, graph.count);
  guint length = 0;

  for (guint cell = 0; cell < graph.count; cell++)
    if (mw_graph_is_open (&graph, cell))
      parents[cell] = queue[length++] = cell;

  for (guint head = 0; head < length; head++)
    {
      guint cell = queue[head];

      MW_FOR_EACH_SIDE (side, mw_graph_get_links (&graph, cell)->sides)
        {
          guint next = mw_graph_step (&graph, cell, side);

          if (!mw_components_join (parts, cell, next))
            continue;

          if (parents[next] == MW_NO_INDEX)
            {
              parents[next] = cell;
              queue[length++] = next;
              continue;
            }

          open_way_back (maze, &graph, parents, cell);
          open_way_back (maze, &graph, parents, next);
        }
      if (!mw_progress_tick (progress, head, graph.count, error))
        return FALSE;
    }

  return TRUE;
}
