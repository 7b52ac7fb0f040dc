#include "mw-maze-stats.h"

/* A breadth-first search that goes on from region to region. */
typedef struct
{
  const MwMap *maze;
  MwMazeStats *stats;
  guint8 *seen;
  guint32 *queue;
  gsize head, tail;
} Search;

static void
enqueue (Search *search, MwPoint cell)
{
  guint index = mw_map_index (search->maze, cell);

  if (!search->seen[index])
    search->queue[search->tail++] = index;
  search->seen[index] = TRUE;
}

static void
visit (Search *search, MwPoint cell)
{
  int exits = 0;

  for (MwSide side = 0; side < MW_N_SIDES; side++)
    if (mw_maze_can_step (search->maze, cell, side))
      {
        exits++;
        search->stats->passages += side == MW_SIDE_RIGHT || side == MW_SIDE_BOTTOM;
        enqueue (search, mw_point_step (cell, side));
      }

  search->stats->dead_ends += exits == 1;
}

static gboolean
explore_region (Search *search, MwPoint from, MwMark goal, MwProgress *progress, GError **error)
{
  search->stats->regions++;
  enqueue (search, from);

  for (int distance = 0; search->head < search->tail; distance++)
    for (gsize ring_end = search->tail; search->head < ring_end; search->head++)
      {
        MwPoint cell = mw_map_point (search->maze, search->queue[search->head]);

        if (!mw_progress_tick (progress, search->head, mw_map_area (search->maze), error))
          return FALSE;
        if (goal.type != MW_MARK_NONE && mw_point_equal (cell, goal.cell))
          search->stats->solution_length = distance;
        visit (search, cell);
      }

  return TRUE;
}

gboolean
mw_maze_measure (const MwMap *maze, MwMazeStats *stats, MwProgress *progress, GError **error)
{
  gsize area = mw_map_area (maze);
  g_autofree guint8 *seen = g_malloc0 (area);
  g_autofree guint32 *queue = g_new (guint32, area);
  Search search = { maze, stats, seen, queue };
  MwMark start = mw_maze_get_mark (maze, MW_START);

  *stats = (MwMazeStats){ .solution_length = MW_NO_SOLUTION };

  if (start.type != MW_MARK_NONE
      && !explore_region (&search, start.cell, mw_maze_get_mark (maze, MW_END), progress, error))
    return FALSE;

  for (guint i = 0; i < area; i++)
    if (!seen[i] && !explore_region (&search, mw_map_point (maze, i), MW_NO_MARK, progress, error))
      return FALSE;

  stats->loops = stats->passages - (int) area + stats->regions;
  stats->perfect = stats->regions == 1 && stats->loops == 0;
  return TRUE;
}
