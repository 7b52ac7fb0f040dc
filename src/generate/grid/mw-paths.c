#include "mw-paths.h"

#include "mw-growth.h"

#define MAX_DETOUR 6
#define MAX_REPLACED 4
#define MAX_ROUNDS 60
/* Covering a cell that is not wanted costs a little more than a wanted one gains, so that the edge
 * of a picture does not fray. */
#define WANTED_SCORE 2
#define UNWANTED_SCORE (-3)

typedef struct
{
  guint cells[MAX_DETOUR];
  int length, score;
} Piece;

MwPaths
mw_paths_new (const MwGraph *graph, const guint8 *wanted, MwRandom *random)
{
  MwPaths paths = { graph, random, wanted, g_malloc (graph->count),
                    mw_malloc_cells_filled (graph->count * sizeof (guint32), 0xff) };

  for (guint cell = 0; cell < graph->count; cell++)
    {
      paths.is_used[cell] = !mw_graph_is_open (graph, cell);
      paths.missing += !paths.is_used[cell] && wanted[cell];
    }

  return paths;
}

void
mw_paths_clear (MwPaths *paths)
{
  g_free (paths->is_used);
  g_free (paths->next);
}

static gboolean
is_wanted (const MwPaths *paths, guint cell)
{
  return paths->wanted == NULL || paths->wanted[cell];
}

void
mw_paths_append (MwPaths *paths, guint previous, guint cell)
{
  if (previous != MW_NO_INDEX)
    paths->next[previous] = cell;
  paths->is_used[cell] = TRUE;
  paths->missing -= is_wanted (paths, cell);
}

static void
push (const MwPaths *paths, Piece *piece, guint cell)
{
  piece->cells[piece->length++] = cell;
  piece->score += is_wanted (paths, cell) ? WANTED_SCORE : UNWANTED_SCORE;
}

static guint
pop (const MwPaths *paths, Piece *piece)
{
  guint cell = piece->cells[--piece->length];

  piece->score -= is_wanted (paths, cell) ? WANTED_SCORE : UNWANTED_SCORE;
  return cell;
}

static gboolean
is_worth_trying (const Piece *piece, const Piece *old)
{
  return piece->score > old->score
         || (piece->score == old->score
             && (piece->length != old->length
                 || memcmp (piece->cells, old->cells, piece->length * sizeof (guint)) != 0));
}

/* Searches depth-first and at random for a way through unused cells, other than @old and no worse.
 * The more sides the cells have, the shorter their loops are, and so the ways. */
static gboolean
find_detour (MwPaths *paths, guint from, guint to, const Piece *old, Piece *piece)
{
  const MwGridInfo *grid = mw_map_get_grid (paths->graph->maze);
  int longest = grid == &mw_grid_triangle ? MAX_DETOUR : grid == &mw_grid_hexagon ? 3 : 4;
  guint untried[MAX_DETOUR + 1] = { mw_graph_get_links (paths->graph, from)->sides };

  while (piece->length > 0 || untried[0] != 0)
    {
      if (untried[piece->length] == 0)
        {
          paths->is_used[pop (paths, piece)] = FALSE;
          continue;
        }

      guint side = mw_random_bit (paths->random, untried[piece->length]);
      guint next = mw_graph_step (paths->graph,
                                  piece->length > 0 ? piece->cells[piece->length - 1] : from, side);

      untried[piece->length] &= ~(1 << side);
      if (next == to && is_worth_trying (piece, old))
        return TRUE;
      if (paths->is_used[next] || piece->length == longest)
        continue;

      push (paths, piece, next);
      paths->is_used[next] = TRUE;
      untried[piece->length] = mw_graph_get_links (paths->graph, next)->sides;
    }

  return FALSE;
}

/* Tries to replace up to @count cells after @from. If that gains something, the cells of the new
 * piece are added to @queue, since the path may grow on from them. */
static void
try_detour (MwPaths *paths, guint from, int count, GArray *queue)
{
  Piece old = { 0 }, piece = { 0 };
  guint to = paths->next[from];

  if (to == MW_NO_INDEX)
    return;

  for (; old.length < count && paths->next[to] != MW_NO_INDEX; to = paths->next[to])
    push (paths, &old, to);
  for (int i = 0; i < old.length; i++)
    {
      paths->is_used[old.cells[i]] = FALSE;
      paths->next[old.cells[i]] = MW_NO_INDEX;
      paths->missing += is_wanted (paths, old.cells[i]);
    }

  const Piece *chosen = find_detour (paths, from, to, &old, &piece) ? &piece : &old;

  if (chosen->score > old.score)
    g_array_append_vals (g_array_append_val (queue, from), chosen->cells, chosen->length);
  for (int i = 0; i < chosen->length; from = chosen->cells[i++])
    mw_paths_append (paths, from, chosen->cells[i]);
  paths->next[from] = to;
}

/* Detours that gain nothing still move the gaps about, until two meet and can be filled. */
gboolean
mw_paths_fill (MwPaths *paths, gssize missing, MwProgress *progress, GError **error)
{
  g_autoptr (GArray) queue = g_array_new (FALSE, FALSE, sizeof (guint));
  gsize done = 0;

  for (int round = 0; round < MAX_ROUNDS && paths->missing > missing; round++)
    {
      for (guint cell = 0; cell < paths->graph->count; cell++)
        if (paths->next[cell] != MW_NO_INDEX)
          g_array_append_val (queue, cell);

      /* The first round reaches every corner, so it is never cut short. */
      while (queue->len > 0 && (round == 0 || paths->missing > missing))
        {
          guint picked = mw_random_below (paths->random, queue->len);
          guint cell = g_array_index (queue, guint, picked);

          g_array_remove_index_fast (queue, picked);
          try_detour (paths, cell, mw_random_between (paths->random, 1, MAX_REPLACED), queue);
          try_detour (paths, cell, 0, queue);
          if (++done % 0x1000 == 0 && !mw_progress_report (progress, round, MAX_ROUNDS, error))
            return FALSE;
        }
    }

  return TRUE;
}

/* Drops the @count wanted cells after @from, if the path can go past them in one step. */
static void
try_shortcut (MwPaths *paths, guint from, int count)
{
  Piece dropped = { 0 };
  guint to = paths->next[from];

  for (; to != MW_NO_INDEX && dropped.length < count && is_wanted (paths, to); to = paths->next[to])
    push (paths, &dropped, to);

  MW_FOR_EACH_SIDE (side, mw_graph_get_links (paths->graph, from)->sides)
    if (mw_graph_step (paths->graph, from, side) == to)
      for (paths->next[from] = to; dropped.length > 0; paths->missing++)
        {
          guint cell = pop (paths, &dropped);

          paths->is_used[cell] = FALSE;
          paths->next[cell] = MW_NO_INDEX;
        }
}

void
mw_paths_leave_gaps (MwPaths *paths, gssize missing)
{
  guint32 cell;

  for (int count = 1; count <= 2; count++)
    for (MwShuffle cells = mw_shuffle_begin (paths->random, paths->graph->count);
         paths->missing + count <= missing && mw_shuffle_next (&cells, &cell);)
      try_shortcut (paths, cell, count);
}

void
mw_paths_carve (MwPaths *paths)
{
  const MwGraph *graph = paths->graph;

  paths->wanted = NULL;
  paths->missing = 0;
  for (guint cell = 0; cell < graph->count; cell++)
    {
      MW_FOR_EACH_SIDE (side, mw_graph_get_links (graph, cell)->sides)
        if (mw_graph_step (graph, cell, side) == paths->next[cell])
          mw_graph_open_wall (graph, cell, side);
      paths->next[cell] = MW_NO_INDEX;
      paths->missing += !paths->is_used[cell];
    }
}
