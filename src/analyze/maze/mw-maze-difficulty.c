/* The difficulty of a maze is the complexity of its hallways, which run between forks, dead ends,
 * the start and the end. The longer a hallway is and the more it turns, the more it counts. */

#include "mw-maze-route.h"
#include "mw-maze-solution.h"

#include <math.h>

/* The shortest paths from the start form a tree, which leaves out any loops. */
typedef struct
{
  const MwMap *maze;
  guint8 *exits; /* a bit for each side that leads away from the start on a shortest path */
  MwPoint end;
} Tree;

typedef struct
{
  MwPoint cell;
  MwSide side;
} Entrance;

static guint
get_exits (const Tree *tree, MwPoint cell)
{
  return tree->exits[mw_map_index (tree->maze, cell)] & MW_ALL_WALLS;
}

static void
build_tree (const Tree *tree, const guint32 *distances, const char *route)
{
  const MwMap *maze = tree->maze;
  MwPoint at = mw_maze_get_mark (maze, MW_START).cell;

  for (; *route != '\0'; route++)
    {
      tree->exits[mw_map_index (maze, at)] |= MW_SIDE_BIT (mw_side_from_letter (*route));
      at = mw_point_step (at, mw_side_from_letter (*route));
      tree->exits[mw_map_index (maze, at)] = MW_ON_SOLUTION;
    }

  MW_FOR_EACH_CELL (cell, mw_map_bounds (maze))
    {
      guint index = mw_map_index (maze, cell);

      for (MwSide side = 0; side < MW_N_SIDES && !(tree->exits[index] & MW_ON_SOLUTION); side++)
        {
          guint before = mw_map_index (maze, mw_point_step (cell, side));

          if (mw_maze_can_step (maze, cell, side) && distances[before] < distances[index])
            {
              tree->exits[before] |= MW_SIDE_BIT (mw_side_opposite (side));
              break;
            }
        }
    }
}

/* Returns the complexity of the hallway, and leaves @at where it ends. */
static double
follow_hallway (const Tree *tree, Entrance *at)
{
  double corners = 0;

  for (int moves = 1, run = 1;; moves++, run++)
    {
      at->cell = mw_point_step (at->cell, at->side);

      guint sides = get_exits (tree, at->cell);

      if (sides == 0 || (sides & (sides - 1)) != 0 || mw_point_equal (at->cell, tree->end))
        return moves * corners;

      if (sides != MW_SIDE_BIT (at->side))
        {
          corners += 0.5 / run;
          run = 0;
          at->side = mw_sides_get_first (sides);
        }
    }
}

static double
rate_branch (const Tree *tree, Entrance entrance, GArray *stack)
{
  double sum = 0;

  for (g_array_append_val (stack, entrance); stack->len > 0;)
    {
      entrance = g_array_index (stack, Entrance, stack->len - 1);
      g_array_set_size (stack, stack->len - 1);
      sum += follow_hallway (tree, &entrance);

      for (guint sides = get_exits (tree, entrance.cell); sides != 0; sides &= sides - 1)
        g_array_append_vals (stack, &(Entrance){ entrance.cell, mw_sides_get_first (sides) }, 1);
    }

  return sum;
}

double
mw_maze_rate_difficulty (const MwMap *maze, const guint32 *distances, const char *route,
                         guint8 *children)
{
  g_autoptr (GArray) stack = g_array_new (FALSE, FALSE, sizeof (Entrance));
  const Tree tree = { maze, children, mw_maze_get_mark (maze, MW_END).cell };
  Entrance at = { mw_maze_get_mark (maze, MW_START).cell };
  double solution = 0, branches = 0;

  build_tree (&tree, distances, route);

  for (char move = *route;; move = route[distances[mw_map_index (maze, at.cell)]])
    {
      for (MwSide side = 0; side < MW_N_SIDES; side++)
        if (get_exits (&tree, at.cell) & MW_SIDE_BIT (side) && mw_side_to_letter (side) != move)
          branches += log10 (rate_branch (&tree, (Entrance){ at.cell, side }, stack) + 1);

      if (move == '\0')
        return solution > 0 ? round (100 * (log10 (solution) + branches)) / 100 : 0;

      at.side = mw_side_from_letter (move);
      solution += follow_hallway (&tree, &at);
    }
}
