#include "mw-effort.h"

/* A solver sees the end of a branch that is no deeper than this, and does not enter it. */
#define GLANCE_DEPTH 3
#define WEIGHT_TOWARDS_END 3
/* Each further star needs three times the effort. */
#define EFFORT_FOR_TWO_STARS 40

typedef struct
{
  guint32 cell, depth;
} Visit;

static double
weigh_step (const MwGraph *graph, guint cell, guint side)
{
  /* Cells that are equally far from the end may differ in their last bits. */
  const double tolerance = 1e-6;
  MwVector end = mw_graph_get_centre (graph, mw_graph_find_mark (graph, MW_END));
  double before = mw_vector_distance (mw_graph_get_centre (graph, cell), end);
  double after =
      mw_vector_distance (mw_graph_get_centre (graph, mw_graph_step (graph, cell, side)), end);

  return after < before - tolerance ? WEIGHT_TOWARDS_END : 1;
}

double
mw_graph_rate_temptation (const MwGraph *graph, guint cell, guint side, guint onward)
{
  double weight = weigh_step (graph, cell, side);

  return weight / (weight + weigh_step (graph, cell, onward));
}

/* Returns the number of cells in the branch that begins at @first, or 0 if it is shallow. */
static guint
measure_branch (const MwGraph *graph, const guint8 *children, guint first, Visit *stack)
{
  guint cells = 0, deepest = 0, height = 1;

  for (stack[0] = (Visit){ first, 1 }; height > 0; cells++)
    {
      Visit visit = stack[--height];

      deepest = MAX (deepest, visit.depth);
      MW_FOR_EACH_SIDE (side, children[visit.cell] & mw_graph_get_links (graph, visit.cell)->sides)
        stack[height++] = (Visit){ mw_graph_step (graph, visit.cell, side), visit.depth + 1 };
    }

  return deepest > GLANCE_DEPTH ? cells : 0;
}

double
mw_graph_rate_effort (const MwGraph *graph, const guint8 *children, const guint8 *way)
{
  g_autofree Visit *stack = g_new (Visit, graph->count);
  guint end = mw_graph_find_mark (graph, MW_END);
  double effort = 0;

  for (guint cell = mw_graph_find_mark (graph, MW_START); cell != end; effort++)
    {
      guint exits = children[cell] & mw_graph_get_links (graph, cell)->sides;
      guint onward = g_bit_nth_lsf (exits & way[cell], -1);

      MW_FOR_EACH_SIDE (side, exits & ~way[cell])
        {
          guint cells = measure_branch (graph, children, mw_graph_step (graph, cell, side), stack);

          effort += cells > 0 ? cells * mw_graph_rate_temptation (graph, cell, side, onward) : 0;
        }
      cell = mw_graph_step (graph, cell, onward);
    }

  return effort;
}

int
mw_effort_to_stars (double effort)
{
  int stars = 1;

  for (int needed = EFFORT_FOR_TWO_STARS; stars < MW_MAX_STARS && effort >= needed; needed *= 3)
    stars++;
  return stars;
}

const char *
mw_effort_get_star_text (double effort)
{
  static const char *const texts[MW_MAX_STARS] = { "★☆☆☆☆", "★★☆☆☆", "★★★☆☆", "★★★★☆", "★★★★★" };

  return texts[mw_effort_to_stars (effort) - 1];
}
