#include "mw-maze-search.h"

#define SEEN 0x10
#define NO_CELL G_MAXUINT32

/* The search continues from region to region, so in the end the queue holds every open cell. */
typedef struct
{
  const MwMap *maze;
  MwProgress *progress;
  guint8 *exits; /* those not taken yet, and SEEN */
  guint32 *queue;
  gsize head, tail;

  guint32 *distances; /* not owned; filled in while it is set */
  guint32 goal;
  int goal_distance;
} Search;

static Search
search_begin (const MwMap *maze, MwProgress *progress)
{
  return (Search){ maze,
                   progress,
                   mw_maze_list_exits (maze),
                   mw_malloc_cells (mw_map_area (maze) * sizeof (guint32)),
                   .goal = NO_CELL,
                   .goal_distance = MW_NO_SOLUTION };
}

static void
search_clear (Search *search)
{
  g_free (search->exits);
  g_free (search->queue);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Search, search_clear)

static inline void
enqueue (Search *search, guint32 cell)
{
  if (!(search->exits[cell] & SEEN))
    search->queue[search->tail++] = cell;
  search->exits[cell] |= SEEN;
}

/* The exit that leads back is cleared, so in a perfect maze no cell is met twice. */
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

static gboolean
explore_region (Search *search, guint32 from, GError **error)
{
  enqueue (search, from);

  for (int distance = 0; search->head < search->tail; distance++)
    for (gsize ring_end = search->tail; search->head < ring_end; search->head++)
      {
        guint32 cell = search->queue[search->head];

        if (!mw_progress_tick (search->progress, search->head, mw_map_area (search->maze), error))
          return FALSE;
        if (search->distances != NULL)
          search->distances[cell] = distance;
        if (cell == search->goal)
          search->goal_distance = distance;
        visit (search, cell);
      }

  return TRUE;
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

static guint32
find_mark (const MwMap *maze, MwRole role)
{
  MwMark mark = mw_maze_get_mark (maze, role);

  return mark.type != MW_MARK_NONE ? mw_map_index (maze, mark.cell) : NO_CELL;
}

static void
forget_distances (Search *search, gsize from, gsize to)
{
  for (gsize i = from; i < to && search->distances != NULL; i++)
    search->distances[search->queue[i]] = MW_UNREACHED;
}

/* Counts the regions that are left, and keeps the distances only in the largest of them. */
static gboolean
explore_other_regions (Search *search, MwMazeStats *stats, GError **error)
{
  gsize largest_from = 0, largest_to = 0;

  for (guint i = 0; i < mw_map_area (search->maze); i++)
    {
      gsize from = search->tail;

      if ((search->exits[i] & SEEN) || search->maze->cells[i] > MW_ALL_WALLS)
        continue;
      if (!explore_region (search, i, error))
        return FALSE;

      stats->regions++;
      if (search->tail - from > largest_to - largest_from)
        {
          largest_from = from;
          largest_to = search->tail;
        }
    }

  forget_distances (search, 0, largest_from);
  forget_distances (search, largest_to, search->tail);
  return TRUE;
}

static guint32 *
new_distances (const MwMap *maze)
{
  return mw_malloc_cells_filled (mw_map_area (maze) * sizeof (guint32), 0xff);
}

guint32 *
mw_maze_survey (const MwMap *maze, MwMazeStats *stats, MwProgress *progress, GError **error)
{
  g_auto (Search) search = search_begin (maze, progress);
  g_autofree guint32 *distances = new_distances (maze);
  guint32 start = find_mark (maze, MW_START), end = find_mark (maze, MW_END);
  guint32 origin = start != NO_CELL ? start : end;

  *stats = (MwMazeStats){ .open_cells = (int) mw_maze_count_cells (maze, MW_CELL_OPEN),
                          .regions = origin != NO_CELL };
  count_passages (search.exits, mw_map_area (maze), stats);
  search.distances = distances;
  search.goal = start != NO_CELL ? end : NO_CELL;

  if (origin != NO_CELL && !explore_region (&search, origin, error))
    return NULL;

  stats->solution_length = search.goal_distance;
  if (origin != NO_CELL)
    search.distances = NULL;
  if (!explore_other_regions (&search, stats, error))
    return NULL;

  stats->loops = stats->passages - stats->open_cells + stats->regions;
  stats->perfect = stats->regions == 1 && stats->loops == 0;
  return g_steal_pointer (&distances);
}

guint32 *
mw_maze_get_distances (const MwMap *maze, MwPoint origin, MwProgress *progress, GError **error)
{
  g_auto (Search) search = search_begin (maze, progress);
  g_autofree guint32 *distances = new_distances (maze);

  search.distances = distances;
  return explore_region (&search, mw_map_index (maze, origin), error) ? g_steal_pointer (&distances)
                                                                      : NULL;
}
