#include "mw-maze-route.h"

char *
mw_maze_trace_route (const MwMap *maze, const guint32 *distances, MwPoint goal)
{
  guint32 length = distances[mw_map_index (maze, goal)];

  if (length == MW_UNREACHED)
    return NULL;

  char *route = g_strnfill (length, ' ');

  for (MwSide side = 0; length > 0; side = (side + 1) % MW_N_SIDES)
    while (length > 0 && mw_maze_can_step (maze, goal, side)
           && distances[mw_map_index (maze, mw_point_step (goal, side))] == length - 1)
      {
        route[--length] = mw_side_to_letter (mw_side_opposite (side));
        goal = mw_point_step (goal, side);
      }

  return route;
}

char *
mw_maze_solve (const MwMap *maze)
{
  MwMark start = mw_maze_get_mark (maze, MW_START), end = mw_maze_get_mark (maze, MW_END);

  if (start.type == MW_MARK_NONE || end.type == MW_MARK_NONE)
    return NULL;

  g_autofree guint32 *distances = mw_maze_get_distances (maze, start.cell, NULL, NULL);

  return distances != NULL ? mw_maze_trace_route (maze, distances, end.cell) : NULL;
}
