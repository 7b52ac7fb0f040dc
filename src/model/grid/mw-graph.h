/* A graph lets a search or a generator go from cell to cell of any maze without asking its grid.
 * Cells are indices into the map here. A passage under a crossing is one step.
 *
 * A graph borrows the maze's cells. It stays valid while walls change, but not crossings. */

#pragma once

#include "mw-crossings.h"

/* Most cells have their neighbours at the same distances as many others, and share one of these. */
typedef struct
{
  gint32 steps[MW_MAX_SIDES]; /* to the cell behind each side, or 0 if there is none */
  guint8 backs[MW_MAX_SIDES]; /* the side of that cell which leads back */
  guint8 sides;               /* a bit for each step that is not 0 */
} MwLinks;

typedef struct
{
  const MwMap *maze;
  guint8 *cells;
  guint count;
  int max_sides;
  guint8 type_bits;

  guint16 *link_indices; /* one for each cell */
  MwLinks *links;
} MwGraph;

#define MW_NO_INDEX G_MAXUINT32

/* Visits each side whose bit is set in @sides. */
#define MW_FOR_EACH_SIDE(side, sides)                                              \
  for (guint side##_rest = (sides), side; /* NOLINT(bugprone-macro-parentheses) */ \
       side##_rest != 0 && ((side) = __builtin_ctz (side##_rest), TRUE);           \
       side##_rest &= side##_rest - 1)

MwGraph mw_graph_new (const MwMap *maze);
void mw_graph_clear (MwGraph *graph);

static inline const MwLinks *
mw_graph_get_links (const MwGraph *graph, guint cell)
{
  return &graph->links[graph->link_indices[cell]];
}

static inline guint
mw_graph_step (const MwGraph *graph, guint cell, guint side)
{
  return cell + mw_graph_get_links (graph, cell)->steps[side];
}

static inline gboolean
mw_graph_is_open (const MwGraph *graph, guint cell)
{
  return (graph->cells[cell] & graph->type_bits) == 0;
}

/* Returns a bit for each side through which one can step. */
static inline guint
mw_graph_get_exits (const MwGraph *graph, guint cell)
{
  return mw_graph_get_links (graph, cell)->sides & ~graph->cells[cell];
}

/* Returns a bit for each side between two open cells, whether or not it has a wall. */
guint mw_graph_get_inner_sides (const MwGraph *graph, guint cell);

static inline int
mw_count_sides (guint sides)
{
  /* The constant holds the count for each of four bits. */
  const guint64 counts = G_GUINT64_CONSTANT (0x4332322132212110);

  return (int) ((counts >> 4 * (sides & 15) & 15) + (counts >> 4 * (sides >> 4) & 15));
}

/* These write to the cells directly, so the maze must not be in a transaction. A passage that is
 * part of a crossing must not be closed. The first returns the cell behind the wall. */
static inline guint
mw_graph_open_wall (const MwGraph *graph, guint cell, guint side)
{
  const MwLinks *links = mw_graph_get_links (graph, cell);
  guint next = cell + links->steps[side], back = links->backs[side];

  graph->cells[cell] &= ~(1 << side);
  graph->cells[next] &= ~(1 << back);
  return next;
}

void mw_graph_close_wall (const MwGraph *graph, guint cell, guint side);
/* Returns whether the passage through @side runs over or under a crossing. */
gboolean mw_graph_is_crossing (const MwGraph *graph, guint cell, guint side);

/* Returns the cell of the start or the end, or MW_NO_INDEX. */
guint mw_graph_find_mark (const MwGraph *graph, MwRole role);

static inline MwVector
mw_graph_get_centre (const MwGraph *graph, guint cell)
{
  return mw_map_get_centre (graph->maze, mw_map_point (graph->maze, cell));
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MwGraph, mw_graph_clear)
