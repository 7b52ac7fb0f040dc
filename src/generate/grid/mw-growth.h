/* A growth carves a maze on any grid. It keeps every passage that is there already: a cell that is
 * taken brings with it all that is connected to it, so no algorithm makes a loop. That one rule
 * serves crossings, sketches, selections and designed solutions. */

#pragma once

#include "mw-generator.h"
#include "mw-graph.h"

typedef enum
{
  MW_GROWTH_FREE,
  MW_GROWTH_TAKEN,
  MW_GROWTH_CLOSED /* The cell is solid or outside. */
} MwGrowthState;

/* Every number of sides divides this. */
#define MW_N_PICKS 60

struct _MwGrowth
{
  const MwGraph *graph;
  MwGeneration *generation;
  const guint8 *locked; /* for each cell, a bit for each wall that must stay */
  guint8 *states;
  const guint8 (*picks)[MW_N_PICKS]; /* for each set of sides, each of them equally often */

  /* Cells are appended here as they are taken. An algorithm may remove or reorder them. */
  guint32 *active;
  guint length;

  guint first_root; /* where the first tree begins */
  guint next_root;
};

/* Connects all that @locked allows with @generator's algorithm. @locked may be NULL. @root is where
 * it begins, or MW_NO_INDEX to leave that to the algorithm. */
gboolean mw_grow (const MwGenerator *generator, MwGeneration *generation, const MwGraph *graph,
                  const guint8 *locked, guint root, GError **error);

/* Begins a tree, and empties the list of active cells but for that tree's. Returns FALSE once every
 * cell is taken. There is only one tree, unless closed cells or locked walls keep parts apart. */
gboolean mw_growth_plant (MwGrowth *growth);
/* Takes every free cell that passages connect to the active cells from the index @first on. */
void mw_growth_take_connected (MwGrowth *growth, guint first);

/* Returns a bit for each side that may be opened and leads to a cell in @state. */
static inline guint
mw_growth_find_sides (const MwGrowth *growth, guint cell, MwGrowthState state)
{
  const MwLinks *links = mw_graph_get_links (growth->graph, cell);
  const guint8 *here = growth->states + cell;
  guint sides = (here[links->steps[0]] == state) | (here[links->steps[1]] == state) << 1
                | (here[links->steps[2]] == state) << 2 | (here[links->steps[3]] == state) << 3
                | (here[links->steps[4]] == state) << 4 | (here[links->steps[5]] == state) << 5;

  return sides & links->sides & ~(growth->locked != NULL ? growth->locked[cell] : 0);
}

/* Opens the wall from a taken @cell to a free one, takes that, and returns it. */
static inline guint
mw_growth_carve (MwGrowth *growth, guint cell, guint side)
{
  guint next = mw_graph_step (growth->graph, cell, side);
  gboolean has_passages = mw_graph_get_exits (growth->graph, next) != 0;

  mw_graph_open_wall (growth->graph, cell, side);
  growth->states[next] = MW_GROWTH_TAKEN;
  growth->active[growth->length++] = next;
  if (has_passages)
    mw_growth_take_connected (growth, growth->length - 1);
  return next;
}

/* Picks one of @sides, which must not be 0. */
static inline guint
mw_random_bit (MwRandom *random, guint sides)
{
  for (guint skipped = mw_random_below (random, mw_count_sides (sides)); skipped > 0; skipped--)
    sides &= sides - 1;
  return __builtin_ctz (sides);
}

/* Does the same faster, without a branch. */
static inline guint
mw_growth_pick (const MwGrowth *growth, MwRandom *random, guint sides)
{
  return growth->picks[sides][mw_random_below (random, MW_N_PICKS)];
}

/* These are the algorithms that need no rows. Their files in generate/maze describe them. */
MwGrowFunc mw_grow_backtracker, mw_grow_branch, mw_grow_hunt_and_kill, mw_grow_kruskal,
    mw_grow_odds, mw_grow_prim, mw_grow_random_odds, mw_grow_wilson;
