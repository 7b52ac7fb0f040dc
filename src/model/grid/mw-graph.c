#include "mw-graph.h"

/* Links that are added are compared with this many earlier ones, which covers two plain rows. */
#define RECENT_LINKS 16

static MwLinks
find_links (const MwMap *maze, MwPoint cell)
{
  MwLinks links = { 0 };
  int back;

  for (int side = mw_grid_count_sides (maze, cell) - 1; side >= 0; side--)
    {
      MwPoint next = mw_map_get_grid (maze)->get_neighbour (maze, cell, side, &back);

      if (!mw_map_contains (maze, next))
        continue;

      links.steps[side] = (gint32) (mw_map_index (maze, next) - mw_map_index (maze, cell));
      links.backs[side] = back;
      links.sides |= 1 << side;
    }

  return links;
}

static guint16
add_links (GArray *all, MwLinks links)
{
  for (guint i = all->len; i-- > 0 && all->len - i <= RECENT_LINKS;)
    {
      const MwLinks *known = &g_array_index (all, MwLinks, i);

      if (memcmp (known->steps, links.steps, sizeof links.steps) == 0
          && memcmp (known->backs, links.backs, sizeof links.backs) == 0)
        return i;
    }

  g_array_append_val (all, links);
  return all->len - 1;
}

/* Between the ends of most rows, every second cell has the same links. If that holds for the first
 * few cells, the grid is not asked about the others. */
static void
link_row (const MwMap *maze, int y, GArray *all, guint16 *indices)
{
  const int asked = 5;
  int length = mw_grid_count_cells_in_row (maze, y), x = 0;

  for (; x < MIN (asked, length); x++)
    indices[x] = add_links (all, find_links (maze, MW_POINT (x, y)));

  if (x == asked && indices[1] == indices[3] && indices[2] == indices[4])
    for (guint16 odd = indices[1], even = indices[2]; x < length - 1; x++)
      indices[x] = x & 1 ? odd : even;

  for (; x < length; x++)
    indices[x] = add_links (all, find_links (maze, MW_POINT (x, y)));
  memset (indices + length, 0, (maze->width - length) * sizeof *indices);
}

/* Gives @cell links whose step through @side is @factor times as long, which is 0 or 2. @changed
 * remembers the results, since many cells need the same change. */
static void
scale_step (MwGraph *graph, GArray *all, GArray *changed, guint cell, MwSide side, int factor)
{
  guint16 *index = &graph->link_indices[cell];
  guint key = (*index * MW_N_SIDES + side) * 2 + factor / 2;

  if (key >= changed->len)
    g_array_set_size (changed, key + 1);

  if (g_array_index (changed, guint16, key) == 0)
    {
      MwLinks links = g_array_index (all, MwLinks, *index);

      links.steps[side] *= factor;
      links.sides &= ~(factor == 0 ? MW_SIDE_BIT (side) : 0);
      g_array_index (changed, guint16, key) = all->len;
      g_array_append_val (all, links);
    }

  *index = g_array_index (changed, guint16, key);
}

static void
link_crossings (MwGraph *graph, GArray *all)
{
  const int steps[MW_N_SIDES] = { -graph->maze->width, 1, graph->maze->width, -1 };
  g_autoptr (GArray) changed = g_array_new (FALSE, TRUE, sizeof (guint16));

  for (MwCrossing crossing = MW_CROSSING_ACROSS; crossing <= MW_CROSSING_DOWN; crossing *= 2)
    for (const guint8 *at = graph->cells;
         (at = memchr (at, crossing, graph->cells + graph->count - at)) != NULL; at++)
      for (MwSide side = 0; side < MW_N_SIDES; side++)
        if (mw_crossing_is_under (crossing, side))
          {
            scale_step (graph, all, changed, at - graph->cells, side, 0);
            scale_step (graph, all, changed, at - graph->cells - steps[side], side, 2);
          }
}

MwGraph
mw_graph_new (const MwMap *maze)
{
  const MwGridInfo *grid = mw_map_get_grid (maze);
  MwGraph graph = { maze,
                    maze->cells,
                    mw_map_area (maze),
                    grid->max_sides,
                    MW_CELL_TYPES << grid->type_shift,
                    mw_malloc_cells (mw_map_area (maze) * sizeof (guint16)) };
  GArray *all = g_array_new (FALSE, TRUE, sizeof (MwLinks));

  /* The first links are empty, for the bytes that are no cells. */
  g_array_set_size (all, 1);
  for (int y = 0; y < maze->height; y++)
    link_row (maze, y, all, graph.link_indices + mw_map_index (maze, MW_POINT (0, y)));
  if (grid->has_crossings)
    link_crossings (&graph, all);

  graph.links = (MwLinks *) (gpointer) g_array_free (all, FALSE);
  return graph;
}

void
mw_graph_clear (MwGraph *graph)
{
  g_clear_pointer (&graph->link_indices, g_free);
  g_clear_pointer (&graph->links, g_free);
}

guint
mw_graph_get_inner_sides (const MwGraph *graph, guint cell)
{
  const MwLinks *links = mw_graph_get_links (graph, cell);
  guint sides = 0;

  for (int side = 0; side < graph->max_sides; side++)
    sides |= mw_graph_is_open (graph, cell + links->steps[side]) << side;

  return mw_graph_is_open (graph, cell) ? sides & links->sides : 0;
}

void
mw_graph_close_wall (const MwGraph *graph, guint cell, guint side)
{
  graph->cells[cell] |= 1 << side;
  graph->cells[mw_graph_step (graph, cell, side)] |=
      1 << mw_graph_get_links (graph, cell)->backs[side];
}

gboolean
mw_graph_is_crossing (const MwGraph *graph, guint cell, guint side)
{
  if (!mw_map_get_grid (graph->maze)->has_crossings)
    return FALSE;

  MwPoint point = mw_map_point (graph->maze, cell);

  return mw_grid_get_crossing (graph->maze, point) != MW_NO_CROSSING
         || mw_grid_get_crossing (graph->maze, mw_point_step (point, side)) != MW_NO_CROSSING;
}

guint
mw_graph_find_mark (const MwGraph *graph, MwRole role)
{
  MwMark mark = mw_maze_get_mark (graph->maze, role);

  return mark.type != MW_MARK_NONE ? mw_map_index (graph->maze, mark.cell) : MW_NO_INDEX;
}
