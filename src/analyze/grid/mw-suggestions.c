#include "mw-suggestions.h"

#include "mw-effort.h"
#include "mw-error.h"
#include "mw-graph-search.h"
#include "mw-grid-maze.h"

#include <glib/gi18n.h>

/* Trying a change visits every cell, and all trials together visit at most this many. */
#define BUDGET 60000000
/* Two suggestions are at least this many cells apart, so that they are different ideas. */
#define MIN_SPACING 2.5

/* A candidate is a wall between two different branches, or between a branch and the solution. */
typedef struct
{
  guint cell, side;
  int promise;
} Candidate;

typedef struct
{
  const MwGraph *graph;
  MwSearch tree, trial; /* from the start, before any change and with one */
  guint8 *way;
  guint32 *roots; /* for each cell, the first cell of its branch, or itself on the solution */
  double effort;
  GArray *found;
} Search;

static void
search_clear (Search *search)
{
  mw_search_clear (&search->tree);
  mw_search_clear (&search->trial);
  g_free (search->way);
  g_free (search->roots);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Search, search_clear)

static gboolean
is_on_solution (const Search *search, guint cell)
{
  return search->way[cell] != 0 || search->tree.distances[cell] == 0;
}

/* Returns how far from the start the branch of @cell leaves the solution. */
static int
get_fork (const Search *search, guint cell)
{
  return (int) search->tree.distances[search->roots[cell]] - !is_on_solution (search, cell);
}

static int
compare_promise (gconstpointer a, gconstpointer b)
{
  return ((const Candidate *) b)->promise - ((const Candidate *) a)->promise;
}

/* A wall is the more promising, the longer a solution through it would be. */
static GArray *
list_candidates (Search *search)
{
  const MwGraph *graph = search->graph;
  const MwSearch *tree = &search->tree;
  GArray *candidates = g_array_new (FALSE, FALSE, sizeof (Candidate));

  for (guint i = 0; i < tree->count; i++)
    {
      guint cell = tree->order[i], parent = mw_search_get_parent (tree, cell);

      search->roots[cell] = is_on_solution (search, cell) || is_on_solution (search, parent)
                                ? cell
                                : search->roots[parent];
    }

  for (guint cell = 0; cell < graph->count; cell++)
    MW_FOR_EACH_SIDE (side, mw_graph_get_inner_sides (graph, cell) & graph->cells[cell])
      {
        guint next = mw_graph_step (graph, cell, side);
        Candidate candidate = { cell, side,
                                (int) (tree->distances[cell] + tree->distances[next])
                                    - 2 * MAX (get_fork (search, cell), get_fork (search, next)) };

        if (next > cell && search->roots[cell] != search->roots[next])
          g_array_append_val (candidates, candidate);
      }

  g_array_sort (candidates, compare_promise);
  return candidates;
}

/* Lists the cells whose passage towards the start is on the loop that @candidate would make. With
 * @only_forks, that is where the loop joins and leaves the solution. */
static void
list_loop (const Search *search, Candidate candidate, gboolean only_forks, GArray *cells)
{
  const MwSearch *tree = &search->tree;
  guint ends[] = { candidate.cell, mw_graph_step (search->graph, candidate.cell, candidate.side) };
  int first = MIN (get_fork (search, ends[0]), get_fork (search, ends[1])) + 1;
  int last = MAX (get_fork (search, ends[0]), get_fork (search, ends[1]));

  g_array_set_size (cells, 0);
  while (ends[0] != ends[1])
    {
      guint *deeper = &ends[tree->distances[ends[1]] > tree->distances[ends[0]]];
      int distance = (int) tree->distances[*deeper];
      gboolean is_fork = is_on_solution (search, *deeper) ? distance == first || distance == last
                                                          : search->roots[*deeper] == *deeper;

      if ((is_fork || !only_forks)
          && !mw_graph_is_crossing (search->graph, *deeper, tree->backs[*deeper]))
        g_array_append_val (cells, *deeper);
      *deeper = mw_search_get_parent (tree, *deeper);
    }
}

/* Records the best change that opens @candidate and closes one passage of @loop. */
static void
try_candidate (Search *search, Candidate candidate, const GArray *loop)
{
  const MwGraph *graph = search->graph;
  MwSuggestion best = { { mw_map_point (graph->maze, candidate.cell), (int) candidate.side } };

  mw_graph_open_wall (graph, candidate.cell, candidate.side);
  for (guint i = 0; i < loop->len; i++)
    {
      guint cell = g_array_index (loop, guint, i), side = search->tree.backs[cell];

      mw_graph_close_wall (graph, cell, side);

      g_autofree guint8 *way = mw_search_solve (&search->trial);
      double gain = mw_graph_rate_effort (graph, search->trial.children, way) - search->effort;

      mw_graph_open_wall (graph, cell, side);
      if (gain > best.gain)
        best =
            (MwSuggestion){ best.opened, { mw_map_point (graph->maze, cell), (int) side }, gain };
    }
  mw_graph_close_wall (graph, candidate.cell, candidate.side);

  if (best.gain >= 1)
    g_array_append_val (search->found, best);
}

static gboolean
try_candidates (Search *search, MwProgress *progress, GError **error)
{
  g_autoptr (GArray) candidates = list_candidates (search);
  g_autoptr (GArray) loop = g_array_new (FALSE, FALSE, sizeof (guint));
  gsize allowed = BUDGET / search->tree.count, needed = 0, done = 0;

  for (guint i = 0; i < candidates->len && needed <= allowed; i++, needed += loop->len)
    list_loop (search, g_array_index (candidates, Candidate, i), FALSE, loop);

  for (guint i = 0; i < candidates->len && done < allowed; i++, done += loop->len)
    {
      list_loop (search, g_array_index (candidates, Candidate, i), needed > allowed, loop);
      try_candidate (search, g_array_index (candidates, Candidate, i), loop);
      if (!mw_progress_report (progress, done, MIN (needed, allowed) + 1, error))
        return FALSE;
    }

  return TRUE;
}

static int
compare_gain (gconstpointer first, gconstpointer second)
{
  const MwSuggestion *a = first, *b = second;

  return (a->gain < b->gain) - (a->gain > b->gain);
}

static gboolean
are_near (const MwMap *maze, MwWall a, MwWall b)
{
  return mw_vector_distance (mw_grid_get_side_middle (maze, a.cell, a.side),
                             mw_grid_get_side_middle (maze, b.cell, b.side))
         < MIN_SPACING;
}

static GArray *
choose_best (const MwMap *maze, GArray *found)
{
  GArray *best = g_array_new (FALSE, FALSE, sizeof (MwSuggestion));

  g_array_sort (found, compare_gain);
  for (guint i = 0; i < found->len && best->len < MW_MAX_SUGGESTIONS; i++)
    {
      const MwSuggestion *next = &g_array_index (found, MwSuggestion, i);
      gboolean is_new = TRUE;

      for (guint k = 0; k < best->len; k++)
        is_new &= !are_near (maze, next->opened, g_array_index (best, MwSuggestion, k).opened);
      if (is_new)
        g_array_append_vals (best, next, 1);
    }

  return best;
}

GArray *
mw_maze_suggest_changes (const MwMap *maze, MwProgress *progress, GError **error)
{
  if (!mw_grid_check_designable (maze, error))
    return NULL;

  g_autoptr (MwMap) copy = mw_map_copy (maze);
  g_auto (MwGraph) graph = mw_graph_new (copy);
  g_autoptr (GArray) found = g_array_new (FALSE, FALSE, sizeof (MwSuggestion));
  g_auto (Search) search = { &graph, mw_search_new (&graph), mw_search_new (&graph),
                             .roots = g_new0 (guint32, graph.count), .found = found };
  MwMazeStats stats;

  if (!mw_search_survey (&search.tree, &stats, progress, error))
    return NULL;
  if (!stats.perfect || stats.solution_length == MW_NO_SOLUTION)
    {
      mw_fail (error, MW_ERROR_INPUT, "%s",
               stats.perfect ? _ ("The maze needs a start and an end")
                             : _ ("The maze must be perfect; connect everything and remove the "
                                  "loops first"));
      return NULL;
    }

  search.way = mw_search_mark_way (&search.tree, mw_graph_find_mark (&graph, MW_END));
  search.effort = mw_graph_rate_effort (&graph, search.tree.children, search.way);
  return try_candidates (&search, progress, error) ? choose_best (maze, found) : NULL;
}

void
mw_suggestion_apply (const MwSuggestion *suggestion, MwMap *maze)
{
  mw_grid_set_wall (maze, suggestion->opened.cell, suggestion->opened.side, FALSE);
  mw_grid_set_wall (maze, suggestion->closed.cell, suggestion->closed.side, TRUE);
}
