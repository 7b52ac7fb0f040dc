#include "mw-maze-distances.h"

#include "mw-components.h"

guint32 *
mw_maze_get_distances (const MwMap *maze, MwPoint origin, MwProgress *progress, GError **error)
{
  gsize area = mw_map_area (maze), tail = 1;
  g_autofree guint32 *distances = mw_malloc_cells_filled (area * sizeof (guint32), 0xff);
  g_autofree guint32 *queue = mw_malloc_cells (area * sizeof (guint32));

  const int steps[MW_N_SIDES] = { -maze->width, 1, maze->width, -1 };
  g_autofree guint8 *exits = mw_maze_list_exits (maze);

  queue[0] = mw_map_index (maze, origin);
  distances[queue[0]] = 0;

  for (gsize head = 0; head < tail; head++)
    {
      guint32 cell = queue[head], distance = distances[cell] + 1;

      if (!mw_progress_tick (progress, head, area, error))
        return NULL;

      /* The way back is struck off, so a perfect maze never meets a cell twice. */
      for (guint sides = exits[cell]; sides != 0; sides &= sides - 1)
        {
          MwSide side = mw_sides_get_first (sides);
          guint32 next = cell + steps[side];

          exits[next] &= ~MW_SIDE_BIT (mw_side_opposite (side));
          if (distances[next] == MW_UNREACHED)
            {
              distances[next] = distance;
              queue[tail++] = next;
            }
        }
    }

  return g_steal_pointer (&distances);
}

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

MwPoint
mw_maze_find_origin (const MwMap *maze)
{
  for (MwRole role = 0; role < MW_N_ROLES; role++)
    if (mw_maze_get_mark (maze, role).type != MW_MARK_NONE)
      return mw_maze_get_mark (maze, role).cell;

  g_autoptr (MwComponents) components = mw_components_new_for_maze (maze);
  guint best = 0;

  for (guint i = 1; i < mw_map_area (maze); i++)
    if (mw_components_get_size (components, i) > mw_components_get_size (components, best))
      best = i;

  return mw_map_point (maze, best);
}
