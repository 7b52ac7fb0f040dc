/* These functions search a maze on any grid breadth-first. They fail only when cancelled. */

#pragma once

#include "mw-graph.h"
#include "mw-maze-search.h"

/* A search leaves a tree of shortest ways from its origin. */
typedef struct
{
  const MwGraph *graph;
  guint32 *distances; /* for each cell, or MW_UNREACHED */
  guint8 *children;   /* for each cell, a bit for each side that leads on, away from the origin */
  guint8 *backs;      /* for each cell but the origin, the side that leads back */
  guint32 *order;     /* the cells that were reached, the nearest first */
  guint count;
} MwSearch;

MwSearch mw_search_new (const MwGraph *graph);
void mw_search_clear (MwSearch *search);
/* Forgets the last search, and searches from @origin. */
gboolean mw_search_run (MwSearch *search, guint origin, MwProgress *progress, GError **error);

static inline guint
mw_search_get_parent (const MwSearch *search, guint cell)
{
  return mw_graph_step (search->graph, cell, search->backs[cell]);
}

/* Returns for each cell a bit for each side by which the way from the origin to @goal enters or
 * leaves it. Free it with g_free(). */
guint8 *mw_search_mark_way (const MwSearch *search, guint goal);
/* Searches from the start, and returns that for the end, or NULL if there is no solution. */
guint8 *mw_search_solve (MwSearch *search);

/* Fills @stats, and leaves @search at the origin that mw_maze_survey() describes. */
gboolean mw_search_survey (MwSearch *search, MwMazeStats *stats, MwProgress *progress,
                           GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MwSearch, mw_search_clear)
