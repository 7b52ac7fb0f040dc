#include "mw-maze-solution.h"

#include "mw-maze-route.h"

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

  for (MwRole role = 0; role < MW_N_ROLES; role++)
    {
      MwMark mark = mw_maze_get_mark (maze, role);

      solution->path[mw_map_index (maze, mark.cell)] |=
          MW_ON_SOLUTION | (mark.type == MW_MARK_DOOR ? MW_SIDE_BIT (mark.side) : 0);
    }
}

MwMazeSolution *
mw_maze_solution_new (const MwMap *maze, MwProgress *progress, GError **error)
{
  MwMazeStats stats;
  g_autofree guint32 *distances = mw_maze_survey (maze, &stats, progress, error);

  if (distances == NULL)
    return NULL;

  g_autofree char *route =
      mw_maze_count_marks (maze) == MW_N_ROLES
          ? mw_maze_trace_route (maze, distances, mw_maze_get_mark (maze, MW_END).cell)
          : NULL;
  MwMazeSolution *solution = g_new (MwMazeSolution, 1);

  *solution = (MwMazeSolution){ maze->width, maze->height, g_malloc (mw_map_area (maze)),
                                g_malloc0 (mw_map_area (maze)), .stats = stats };
  scale_heat (solution, distances, mw_map_area (maze));
  if (route != NULL)
    {
      mark_solution (solution, maze, route);
      solution->difficulty = mw_maze_rate_difficulty (maze, distances, route);
    }

  return solution;
}

void
mw_maze_solution_free (MwMazeSolution *solution)
{
  g_free (solution->heat);
  g_free (solution->path);
  g_free (solution);
}
