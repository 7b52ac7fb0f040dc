/* A depth-first search that backs up to the last fork when it is stuck. It leaves in each cell the
 * side by which it came; a rim around those spares every test for the edge. */

#include "mw-maze-generator.h"

#define FREE 0
#define RIM 0x10

/* Which of 1, 2, 3 or 4 sides a random number picks follows from the twelfth that it is in. With
 * the step in a table, less work lies between one cell and the next. */
#define TWELFTHS 12

typedef struct
{
  gint16 step;
  guint8 way_back;
} Move;

static void
list_moves (Move moves[TWELFTHS][16], int stride)
{
  const int steps[MW_N_SIDES] = { -stride, 1, stride, -1 };

  for (guint twelfth = 0; twelfth < TWELFTHS; twelfth++)
    for (guint sides = 0; sides < 16; sides++)
      {
        MwSide side = mw_pick_side ((2 * twelfth + 1) * (G_MAXUINT32 / (2 * TWELFTHS)), sides);

        moves[twelfth][sides] =
            (Move){ (gint16) steps[side], MW_SIDE_BIT (mw_side_opposite (side)) };
      }
}

static void
open_ways_back (MwMap *maze, const guint8 *ways_back)
{
  int width = maze->width, stride = width + 2;

  for (int y = 0; y < maze->height; y++)
    {
      guint8 *cells = maze->cells + mw_map_index (maze, MW_POINT (0, y));
      const guint8 *ways = ways_back + (y + 1) * stride + 1;

      /* A neighbour's way back leads here if it is the opposite side, two bits along. */
      for (int x = 0; x < width; x++)
        cells[x] &= ~(ways[x] | (ways[x - stride] & MW_SIDE_BIT (MW_SIDE_BOTTOM)) >> 2
                      | (ways[x + 1] & MW_SIDE_BIT (MW_SIDE_LEFT)) >> 2
                      | (ways[x + stride] & MW_SIDE_BIT (MW_SIDE_TOP)) << 2
                      | (ways[x - 1] & MW_SIDE_BIT (MW_SIDE_RIGHT)) << 2);
    }
}

static gboolean
carve (MwGeneration *generation, MwMap *maze, GError **error)
{
  gsize cells = mw_map_area (maze);
  gssize stride = maze->width + 2;
  Move moves[TWELFTHS][16];
  g_autofree guint32 *forks = g_new (guint32, cells);
  gsize depth = 0;
  g_autofree guint8 *ways_back =
      memset (g_malloc (stride * (maze->height + 2)), RIM, stride * (maze->height + 2));
  MwPoint first = mw_map_point (maze, mw_random_below (&generation->random, cells));
  MwRandom random = generation->random;
  guint8 *at = ways_back + (first.y + 1) * stride + first.x + 1;

  for (int y = 1; y <= maze->height; y++)
    memset (ways_back + y * stride + 1, FREE, maze->width);
  *at = RIM;
  list_moves (moves, (int) stride);

  for (gsize taken = 1; taken < cells;)
    {
      guint free_sides = (at[-stride] == FREE) << MW_SIDE_TOP | (at[1] == FREE) << MW_SIDE_RIGHT
                         | (at[stride] == FREE) << MW_SIDE_BOTTOM
                         | (at[-1] == FREE) << MW_SIDE_LEFT;

      if (free_sides == 0)
        {
          g_assert (depth > 0);
          at = ways_back + forks[--depth];
          continue;
        }

      Move move = moves[mw_random_below (&random, TWELFTHS)][free_sides];

      forks[depth] = (guint32) (at - ways_back);
      depth += (free_sides & (free_sides - 1)) != 0;
      at += move.step;
      *at = move.way_back;
      if (!mw_progress_tick (generation->progress, ++taken, cells, error))
        return FALSE;
    }

  generation->random = random;
  open_ways_back (maze, ways_back);
  return TRUE;
}

const MwGenerator mw_generator_backtracker = {
  "backtracker",     N_ ("Backtracker"),    N_ ("Long winding corridors, few dead ends"),
  mw_common_options, mw_lay_out_with_doors, carve,
};
