#include "mw-maze-stats.h"

#define SEEN 0x10

/* A breadth-first search that goes on from region to region. */
typedef struct
{
  const MwMap *maze;
  MwMazeStats *stats;
  guint8 *exits; /* those not taken yet, and SEEN */
  guint32 *queue;
  gsize head, tail;
} Search;

static inline void
enqueue (Search *search, guint32 cell)
{
  if (!(search->exits[cell] & SEEN))
    search->queue[search->tail++] = cell;
  search->exits[cell] |= SEEN;
}

static inline void
visit (Search *search, guint32 cell)
{
  const int steps[MW_N_SIDES] = { -search->maze->width, 1, search->maze->width, -1 };

  for (guint sides = search->exits[cell] & MW_ALL_WALLS; sides != 0; sides &= sides - 1)
    {
      MwSide side = mw_sides_get_first (sides);

      search->exits[cell + steps[side]] &= ~MW_SIDE_BIT (mw_side_opposite (side));
      enqueue (search, cell + steps[side]);
    }
}

static void
count_passages (const guint8 *exits, gsize area, MwMazeStats *stats)
{
  int passages = 0, dead_ends = 0;

  for (gsize i = 0; i < area; i++)
    {
      passages += (exits[i] >> MW_SIDE_RIGHT & 1) + (exits[i] >> MW_SIDE_BOTTOM & 1);
      dead_ends += (exits[i] != 0) & ((exits[i] & (exits[i] - 1)) == 0);
    }

  stats->passages = passages;
  stats->dead_ends = dead_ends;
}

static gboolean
explore_region (Search *search, guint32 from, MwMark goal, MwProgress *progress, GError **error)
{
  guint32 goal_cell =
      goal.type != MW_MARK_NONE ? mw_map_index (search->maze, goal.cell) : G_MAXUINT32;

  search->stats->regions++;
  enqueue (search, from);

  for (int distance = 0; search->head < search->tail; distance++)
    for (gsize ring_end = search->tail; search->head < ring_end; search->head++)
      {
        guint32 cell = search->queue[search->head];

        if (!mw_progress_tick (progress, search->head, mw_map_area (search->maze), error))
          return FALSE;
        if (cell == goal_cell)
          search->stats->solution_length = distance;
        visit (search, cell);
      }

  return TRUE;
}

gboolean
mw_maze_measure (const MwMap *maze, MwMazeStats *stats, MwProgress *progress, GError **error)
{
  gsize area = mw_map_area (maze);
  g_autofree guint8 *exits = mw_maze_list_exits (maze);
  g_autofree guint32 *queue = mw_malloc_cells (area * sizeof (guint32));
  Search search = { maze, stats, exits, queue };
  MwMark start = mw_maze_get_mark (maze, MW_START);

  *stats = (MwMazeStats){ .solution_length = MW_NO_SOLUTION };
  count_passages (exits, area, stats);

  if (start.type != MW_MARK_NONE
      && !explore_region (&search, mw_map_index (maze, start.cell), mw_maze_get_mark (maze, MW_END),
                          progress, error))
    return FALSE;

  for (guint i = 0; i < area; i++)
    if (!(exits[i] & SEEN) && !explore_region (&search, i, MW_NO_MARK, progress, error))
      return FALSE;

  stats->loops = stats->passages - (int) area + stats->regions;
  stats->perfect = stats->regions == 1 && stats->loops == 0;
  return TRUE;
}
