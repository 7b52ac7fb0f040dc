/* Paths wind through cells of a maze, and no two share a cell. They grow by detours: a short piece
 * of a path is replaced by another way between the same two cells, if that covers no less. This is
 * Kurokawa's method, widened to any grid. */

#pragma once

#include "mw-graph.h"
#include "mw-progress.h"
#include "mw-random.h"

typedef struct
{
  const MwGraph *graph;
  MwRandom *random;
  const guint8 *wanted; /* for each cell, whether a path should cover it; NULL if all */
  guint8 *is_used;      /* for each cell; one that is not open counts as used */
  guint32 *next;        /* for each cell of a path that may change, the next one, or MW_NO_INDEX */
  gssize missing;       /* the number of wanted cells that no path covers */
} MwPaths;

/* @wanted must not be NULL. */
MwPaths mw_paths_new (const MwGraph *graph, const guint8 *wanted, MwRandom *random);
void mw_paths_clear (MwPaths *paths);

/* Adds the unused @cell after @previous, or begins a path if that is MW_NO_INDEX. */
void mw_paths_append (MwPaths *paths, guint previous, guint cell);
/* Makes detours until at most @missing wanted cells are left, or until they stop helping. */
gboolean mw_paths_fill (MwPaths *paths, gssize missing, MwProgress *progress, GError **error);
/* Takes small detours out at random, until up to @missing wanted cells are left. */
void mw_paths_leave_gaps (MwPaths *paths, gssize missing);
/* Opens the walls along the paths, which then no longer change. All other cells become wanted. */
void mw_paths_carve (MwPaths *paths);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MwPaths, mw_paths_clear)
