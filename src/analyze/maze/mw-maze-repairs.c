#include "mw-maze-repairs.h"

#include "mw-components.h"
#include "mw-graph-connect.h"
#include "mw-graph-search.h"
#include "mw-grid-maze.h"
#include "mw-maze-route.h"
#include "mw-tunnels.h"

/* Up to this area, every pair of cells is tried. */
#define MAX_EXACT_AREA 2500
#define SWEEPS 3

/* A graph writes to the cells directly, so this works on a copy. */
static gboolean
connect_grid_maze (MwMap *maze, MwProgress *progress, GError **error)
{
  g_autoptr (MwMap) copy = mw_map_copy (maze);
  g_auto (MwGraph) graph = mw_graph_new (copy);

  if (!mw_grid_bridge_parts (copy, progress, error)
      || !mw_graph_connect (&graph, NULL, &(MwRandom){ 1 }, progress, error))
    return FALSE;

  mw_map_replace (maze, g_steal_pointer (&copy), MW_POINT (0, 0));
  return TRUE;
}

/* The solution is kept first and the crossings next, since closing one of their passages removes
 * the crossing. Any other passage is closed if it joins nothing new. */
static gboolean
remove_loops_from_grid_maze (MwMap *maze, MwProgress *progress, GError **error)
{
  enum
  {
    SOLUTION,
    CROSSINGS,
    OTHERS
  };
  g_autoptr (MwMap) before = mw_map_copy (maze);
  g_auto (MwGraph) graph = mw_graph_new (before);
  g_auto (MwSearch) search = mw_search_new (&graph);
  g_autofree guint8 *way = mw_search_solve (&search);
  g_autoptr (MwComponents) components = mw_components_new (graph.count);

  for (int turn = SOLUTION; turn <= OTHERS; turn++)
    for (guint cell = 0; cell < graph.count; cell++)
      MW_FOR_EACH_SIDE (side, mw_graph_get_exits (&graph, cell))
        {
          guint next = mw_graph_step (&graph, cell, side);
          int rank = way != NULL && way[cell] >> side & 1        ? SOLUTION
                     : mw_graph_is_crossing (&graph, cell, side) ? CROSSINGS
                                                                 : OTHERS;

          if (next > cell && rank == turn && !mw_components_join (components, cell, next))
            mw_grid_close_passage (maze, mw_map_point (maze, cell), (int) side);
        }

  return mw_progress_report (progress, 1, 1, error);
}

gboolean
mw_repair_connect (MwMap *maze, MwProgress *progress, GError **error)
{
  if (maze->kind == MW_KIND_GRID_MAZE)
    return connect_grid_maze (maze, progress, error);

  g_autoptr (MwComponents) components = mw_components_new_for_maze (maze);

  return mw_components_connect (components, maze, mw_map_bounds (maze), NULL, &(MwRandom){ 1 },
                                progress, error)
         && mw_maze_dig_tunnels (maze, FALSE, progress, error);
}

gboolean
mw_repair_remove_loops (MwMap *maze, MwProgress *progress, GError **error)
{
  if (maze->kind == MW_KIND_GRID_MAZE)
    return remove_loops_from_grid_maze (maze, progress, error);

  g_autoptr (MwMap) before = mw_map_copy (maze);
  g_autofree char *route = mw_maze_solve (maze);
  MwPoint cell = mw_maze_get_mark (maze, MW_START).cell;

  mw_maze_build_walls (maze, mw_map_bounds (maze));
  for (const char *move = route; move != NULL && *move != '\0'; move++)
    {
      mw_maze_set_wall (maze, cell, mw_side_from_letter (*move), FALSE);
      cell = mw_point_step (cell, mw_side_from_letter (*move));
    }

  g_autoptr (MwComponents) components = mw_components_new_for_maze (maze);

  return mw_components_connect (components, maze, mw_map_bounds (maze), before, &(MwRandom){ 1 },
                                progress, error);
}

gboolean
mw_repair_close_border (MwMap *maze, MwProgress *progress, GError **error)
{
  mw_maze_close_border (maze);
  return TRUE;
}

/* A start prefers a door on the left and an end one on the right. */
static MwMark
make_mark (const MwMap *maze, guint index, gboolean is_door, MwRole role)
{
  MwPoint cell = mw_map_point (maze, index);
  int first = mw_map_get_grid (maze)->get_side_for_arrow (cell, role == MW_START ? MW_SIDE_LEFT
                                                                                 : MW_SIDE_RIGHT);

  for (int turn = 0, sides = mw_grid_count_sides (maze, cell); is_door && turn < sides; turn++)
    if (mw_grid_faces_outside (maze, cell, (first + turn) % sides))
      return MW_DOOR_MARK (cell, (first + turn) % sides);

  return !is_door && mw_grid_can_mark (maze, MW_CELL_MARK (cell)) ? MW_CELL_MARK (cell)
                                                                  : MW_NO_MARK;
}

/* Returns the farthest cell that @search has reached and that can take a mark, or its origin. Of
 * several, it is the first in the map. */
static guint
find_farthest (const MwSearch *search, gboolean is_door)
{
  guint best = MW_NO_INDEX;

  for (guint i = search->count; i-- > 0;)
    {
      guint cell = search->order[i];

      if (best != MW_NO_INDEX && search->distances[cell] < search->distances[best])
        break;
      if (cell < best
          && make_mark (search->graph->maze, cell, is_door, MW_END).type != MW_MARK_NONE)
        best = cell;
    }

  return best != MW_NO_INDEX ? best : search->order[0];
}

gboolean
mw_repair_spread_marks (MwMap *maze, MwProgress *progress, GError **error)
{
  g_auto (MwGraph) graph = mw_graph_new (maze);
  g_auto (MwSearch) search = mw_search_new (&graph);
  gboolean doors = mw_maze_get_mark (maze, MW_START).type == MW_MARK_DOOR
                   && mw_maze_get_mark (maze, MW_END).type == MW_MARK_DOOR;
  MwMark marks[MW_N_ROLES] = { 0 };
  guint32 longest = 0;
  MwMazeStats stats;

  if (!mw_search_survey (&search, &stats, progress, error))
    return FALSE;
  if (stats.open_cells == 0)
    return TRUE;

  /* In a perfect maze, going to the farthest cell and from there to the farthest is exact too. */
  gboolean tries_all = !stats.perfect && graph.count <= MAX_EXACT_AREA;

  for (guint i = 0; i < (tries_all ? graph.count : SWEEPS); i++)
    {
      guint from = tries_all ? i : find_farthest (&search, doors);
      MwMark start = make_mark (maze, from, doors, MW_START);

      if (start.type == MW_MARK_NONE)
        continue;
      if (!mw_search_run (&search, from, progress, error))
        return FALSE;

      guint to = find_farthest (&search, doors);

      if (search.distances[to] > longest)
        {
          longest = search.distances[to];
          marks[MW_START] = make_mark (maze, MIN (from, to), doors, MW_START);
          marks[MW_END] = make_mark (maze, MAX (from, to), doors, MW_END);
        }
    }

  for (MwRole role = 0; role < MW_N_ROLES && longest > 0; role++)
    mw_grid_set_mark (maze, role, marks[role]);

  return TRUE;
}

gboolean
mw_repair_place_missing_mark (MwMap *maze, MwProgress *progress, GError **error)
{
  MwRole missing = mw_maze_get_mark (maze, MW_START).type == MW_MARK_NONE ? MW_START : MW_END;
  g_auto (MwGraph) graph = mw_graph_new (maze);
  g_auto (MwSearch) search = mw_search_new (&graph);
  MwMazeStats stats;

  if (!mw_search_survey (&search, &stats, progress, error))
    return FALSE;

  if (search.count > 1)
    mw_grid_set_mark (maze, missing,
                      make_mark (maze, find_farthest (&search, FALSE), FALSE, missing));
  return TRUE;
}
