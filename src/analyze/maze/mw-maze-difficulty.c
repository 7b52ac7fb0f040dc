/* A hallway runs between forks, dead ends, the start and the end. The longer it is and the more
 * often it turns, the more it counts. */

#include "mw-maze-route.h"
#include "mw-maze-solution.h"

#include <math.h>

typedef struct
{
  const MwMap *maze;
  guint8 *ways_on; /* a bit for each side, in a tree of shortest ways from the start */
  MwPoint end;
} Tree;

typedef struct
{
  MwPoint cell;
  MwSide side;
} Mouth;

static guint
get_ways_on (const Tree *tree, MwPoint cell)
{
  return tree->ways_on[mw_map_index (tree->maze, cell)] & MW_ALL_WALLS;
}

static void
plant (const Tree *tree, const guint32 *distances, const char *route)
{
  const MwMap *maze = tree->maze;
  MwPoint at = mw_maze_get_mark (maze, MW_START).cell;

  for (; *route != '\0'; route++)
    {
      tree->ways_on[mw_map_index (maze, at)] |= MW_SIDE_BIT (mw_side_from_letter (*route));
      at = mw_point_step (at, mw_side_from_letter (*route));
      tree->ways_on[mw_map_index (maze, at)] = MW_ON_SOLUTION;
    }

  MW_FOR_EACH_CELL (cell, mw_map_bounds (maze))
    {
      guint index = mw_map_index (maze, cell);

      for (MwSide side = 0; side < MW_N_SIDES && !(tree->ways_on[index] & MW_ON_SOLUTION); side++)
        {
          guint before = mw_map_index (maze, mw_point_step (cell, side));

          if (mw_maze_can_step (maze, cell, side) && distances[before] < distances[index])
            {
              tree->ways_on[before] |= MW_SIDE_BIT (mw_side_opposite (side));
              break;
            }
        }
    }
}

/* Returns the complexity of the hallway, and leaves @at where it ends. */
static double
follow_hallway (const Tree *tree, Mouth *at)
{
  double corners = 0;

  for (int moves = 1, run = 1;; moves++, run++)
    {
      at->cell = mw_point_step (at->cell, at->side);

      guint ways = get_ways_on (tree, at->cell);

      if (ways == 0 || (ways & (ways - 1)) != 0 || mw_point_equal (at->cell, tree->end))
        return moves * corners;

      if (ways != MW_SIDE_BIT (at->side))
        {
          corners += 0.5 / run;
          run = 0;
          at->side = mw_sides_get_first (ways);
        }
    }
}

static double
rate_branch (const Tree *tree, Mouth mouth, GArray *waiting)
{
  double sum = 0;

  for (g_array_append_val (waiting, mouth); waiting->len > 0;)
    {
      mouth = g_array_index (waiting, Mouth, waiting->len - 1);
      g_array_set_size (waiting, waiting->len - 1);
      sum += follow_hallway (tree, &mouth);

      for (guint ways = get_ways_on (tree, mouth.cell); ways != 0; ways &= ways - 1)
        g_array_append_vals (waiting, &(Mouth){ mouth.cell, mw_sides_get_first (ways) }, 1);
    }

  return sum;
}

double
mw_maze_rate_difficulty (const MwMap *maze, const guint32 *distances, const char *route)
{
  g_autofree guint8 *ways_on = g_malloc0 (mw_map_area (maze));
  g_autoptr (GArray) waiting = g_array_new (FALSE, FALSE, sizeof (Mouth));
  const Tree tree = { maze, ways_on, mw_maze_get_mark (maze, MW_END).cell };
  Mouth at = { mw_maze_get_mark (maze, MW_START).cell };
  double solution = 0, branches = 0;

  plant (&tree, distances, route);

  for (char move = *route;; move = route[distances[mw_map_index (maze, at.cell)]])
    {
      for (MwSide side = 0; side < MW_N_SIDES; side++)
        if (get_ways_on (&tree, at.cell) & MW_SIDE_BIT (side) && mw_side_to_letter (side) != move)
          branches += log10 (rate_branch (&tree, (Mouth){ at.cell, side }, waiting) + 1);

      if (move == '\0')
        return solution > 0 ? round (100 * (log10 (solution) + branches)) / 100 : 0;

      at.side = mw_side_from_letter (move);
      solution += follow_hallway (&tree, &at);
    }
}
