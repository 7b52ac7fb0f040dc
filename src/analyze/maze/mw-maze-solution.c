#include "mw-maze-solution.h"

#include "mw-graph-search.h"
#include "mw-maze-route.h"

/* A maze is a sketch if at least one of this many cells is untouched. */
#define SKETCH_CELLS 20

static void
scale_heat (MwMazeSolution *solution, const guint32 *distances, gsize area)
{
  guint64 farthest = 1;

  for (gsize i = 0; i < area; i++)
    if (distances[i] != MW_UNREACHED)
      farthest = MAX (farthest, distances[i]);

  for (gsize i = 0; i < area; i++)
    solution->heat[i] =
        distances[i] == MW_UNREACHED ? MW_CUT_OFF : 1 + (guint64) distances[i] * 254 / farthest;
}

static void
mark_solution (MwMazeSolution *solution, const MwMap *maze, const char *route)
{
  MwPoint cell = mw_maze_get_mark (maze, MW_START).cell;

  for (const char *move = route; *move != '\0'; move++)
    {
      MwSide side = mw_side_from_letter (*move);

      solution->decisions += mw_maze_count_exits (maze, cell) > (move == route ? 1 : 2);
      solution->path[mw_map_index (maze, cell)] |= MW_ON_SOLUTION | MW_SIDE_BIT (side);
      cell = mw_point_step (cell, side);
      solution->path[mw_map_index (maze, cell)] |=
          MW_ON_SOLUTION | MW_SIDE_BIT (mw_side_opposite (side));
    }
}

static void
mark_doors (MwMazeSolution *solution, const MwMap *maze)
{
  for (MwRole role = 0; role < MW_N_ROLES; role++)
    {
      MwMark mark = mw_maze_get_mark (maze, role);

      solution->path[mw_map_index (maze, mark.cell)] |=
          MW_ON_SOLUTION | (mark.type == MW_MARK_DOOR ? MW_SIDE_BIT (mark.side) : 0);
    }
}

/* A cell is untouched if it is sealed, or if no wall meets its bottom right corner. */
static gboolean
is_untouched (const MwMap *maze, MwPoint cell)
{
  MwPoint opposite = { cell.x + 1, cell.y + 1 };

  return mw_maze_is_open (maze, cell)
         && (mw_maze_count_exits (maze, cell) == 0
             || (mw_maze_can_step (maze, cell, MW_SIDE_RIGHT)
                 && mw_maze_can_step (maze, cell, MW_SIDE_BOTTOM)
                 && mw_maze_can_step (maze, opposite, MW_SIDE_LEFT)
                 && mw_maze_can_step (maze, opposite, MW_SIDE_TOP)));
}

static MwMazeStage
find_stage (const MwMap *maze, const MwMazeStats *stats)
{
  gboolean has_no_walls = stats->loops == (maze->width - 1) * (maze->height - 1);
  int untouched = 0;

  if (stats->perfect)
    return MW_MAZE_DRAWN;
  if (mw_maze_get_mark (maze, MW_START).type == MW_MARK_NONE
      && (gsize) stats->open_cells == mw_map_area (maze)
      && (stats->passages == 0 || (has_no_walls && stats->loops > 0)))
    return MW_MAZE_BLANK;

  /* Each untouched cell is a region or a loop, so a maze with few of those needs no search. */
  if ((stats->regions + stats->loops) * (gint64) SKETCH_CELLS >= stats->open_cells)
    MW_FOR_EACH_CELL (cell, mw_map_bounds (maze))
      untouched += is_untouched (maze, cell);

  return untouched > 0 && untouched * (gint64) SKETCH_CELLS >= stats->open_cells ? MW_MAZE_SKETCH
                                                                                 : MW_MAZE_DRAWN;
}

static gboolean
solve_square_maze (MwMazeSolution *solution, const MwMap *maze, MwProgress *progress,
                   GError **error)
{
  g_autofree guint32 *distances = mw_maze_survey (maze, &solution->stats, progress, error);

  if (distances == NULL)
    return FALSE;

  solution->stage = find_stage (maze, &solution->stats);
  scale_heat (solution, distances, mw_map_area (maze));
  if (solution->stats.solution_length == MW_NO_SOLUTION)
    return TRUE;

  g_autofree char *route =
      mw_maze_trace_route (maze, distances, mw_maze_get_mark (maze, MW_END).cell);
  g_autofree guint8 *children = g_malloc0 (mw_map_area (maze));

  mark_solution (solution, maze, route);
  solution->difficulty = mw_maze_rate_difficulty (maze, distances, route, children);
  g_clear_pointer (&distances, g_free);

  g_auto (MwGraph) graph = mw_graph_new (maze);

  solution->effort = mw_graph_rate_effort (&graph, children, solution->path);
  return TRUE;
}

/* A cell is untouched if it is sealed, or if neither it nor a neighbour has an inner wall. */
static MwMazeStage
find_stage_in_graph (const MwGraph *graph, const MwMazeStats *stats)
{
  int untouched = 0;

  for (guint cell = 0; cell < graph->count && !stats->perfect; cell++)
    {
      guint exits = mw_graph_get_exits (graph, cell);
      guint walls = mw_graph_get_inner_sides (graph, cell) & ~exits;

      MW_FOR_EACH_SIDE (side, walls == 0 ? exits : 0)
        walls |= mw_graph_get_inner_sides (graph, mw_graph_step (graph, cell, side))
                 & graph->cells[mw_graph_step (graph, cell, side)];
      untouched += mw_graph_is_open (graph, cell) && (exits == 0 || walls == 0);
    }

  if (untouched == stats->open_cells && mw_graph_find_mark (graph, MW_START) == MW_NO_INDEX)
    return MW_MAZE_BLANK;

  return untouched > 0 && untouched * (gint64) SKETCH_CELLS >= stats->open_cells ? MW_MAZE_SKETCH
                                                                                 : MW_MAZE_DRAWN;
}

static gboolean
solve_grid_maze (MwMazeSolution *solution, const MwMap *maze, MwProgress *progress, GError **error)
{
  g_auto (MwGraph) graph = mw_graph_new (maze);
  g_auto (MwSearch) search = mw_search_new (&graph);
  guint end = mw_graph_find_mark (&graph, MW_END);

  if (!mw_search_survey (&search, &solution->stats, progress, error))
    return FALSE;

  solution->stage = find_stage_in_graph (&graph, &solution->stats);
  scale_heat (solution, search.distances, graph.count);
  if (solution->stats.solution_length == MW_NO_SOLUTION)
    return TRUE;

  g_autofree guint8 *way = mw_search_mark_way (&search, end);

  solution->effort = mw_graph_rate_effort (&graph, search.children, way);
  for (guint cell = 0; cell < graph.count; cell++)
    if (way[cell] != 0)
      {
        solution->path[cell] = MW_ON_SOLUTION | way[cell];
        solution->decisions += cell != end && mw_graph_get_exits (&graph, cell) != way[cell];
      }

  return TRUE;
}

MwMazeSolution *
mw_maze_solution_new (const MwMap *maze, MwProgress *progress, GError **error)
{
  g_autoptr (MwMazeSolution) solution = g_new (MwMazeSolution, 1);

  *solution = (MwMazeSolution){ mw_map_get_grid (maze), maze->width, maze->height,
                                g_malloc (mw_map_area (maze)), g_malloc0 (mw_map_area (maze)) };
  if (!(maze->kind == MW_KIND_MAZE ? solve_square_maze : solve_grid_maze) (solution, maze, progress,
                                                                           error))
    return NULL;

  if (solution->stats.solution_length != MW_NO_SOLUTION)
    mark_doors (solution, maze);
  return g_steal_pointer (&solution);
}

void
mw_maze_solution_free (MwMazeSolution *solution)
{
  g_free (solution->heat);
  g_free (solution->path);
  g_free (solution);
}
