/* This depth-first search returns to the last fork when it is stuck. Each cell records the side by
 * which it was entered, and a border around that array saves the tests for the map's edge. */

#include "mw-growth.h"
#include "mw-maze-generator.h"

/* A free cell has a bit for each side from which it can be seen, so that a look at it takes one
 * instruction. The back side is in the upper four bits. */
#define FREE 0x0f
#define RIM 0
#define BACK_SHIFT 4
#define BACK(side) (MW_SIDE_BIT (side) << BACK_SHIFT)

/* Twelve is divisible by 1, 2, 3 and 4, so a random twelfth picks fairly among any number of sides.
 * The move can then come from a table, which shortens the work between two cells. */
#define TWELFTHS 12

typedef struct
{
  gint16 step;
  guint8 back_side;
} Move;

static void
list_moves (Move moves[TWELFTHS][16], int stride)
{
  const int steps[MW_N_SIDES] = { -stride, 1, stride, -1 };

  for (guint twelfth = 0; twelfth < TWELFTHS; twelfth++)
    for (guint sides = 0; sides < 16; sides++)
      {
        MwSide side = mw_pick_side ((2 * twelfth + 1) * (G_MAXUINT32 / (2 * TWELFTHS)), sides);

        moves[twelfth][sides] = (Move){ (gint16) steps[side], BACK (mw_side_opposite (side)) };
      }
}

static void
open_back_sides (MwMap *maze, const guint8 *back_sides)
{
  int width = maze->width, stride = width + 2;

  for (int y = 0; y < maze->height; y++)
    {
      guint8 *cells = maze->cells + mw_map_index (maze, MW_POINT (0, y));
      const guint8 *sides = back_sides + (y + 1) * stride + 1;

      /* A neighbour's back side leads here if it is the opposite side, which is two bits away. */
      for (int x = 0; x < width; x++)
        cells[x] &= ~((sides[x] | (sides[x - stride] & BACK (MW_SIDE_BOTTOM)) >> 2
                       | (sides[x + 1] & BACK (MW_SIDE_LEFT)) >> 2
                       | (sides[x + stride] & BACK (MW_SIDE_TOP)) << 2
                       | (sides[x - 1] & BACK (MW_SIDE_RIGHT)) << 2)
                      >> BACK_SHIFT);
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
  g_autofree guint8 *back_sides =
      memset (g_malloc (stride * (maze->height + 2)), RIM, stride * (maze->height + 2));
  MwPoint first = mw_map_point (maze, mw_random_below (&generation->random, cells));
  MwRandom random = generation->random;
  guint8 *at = back_sides + (first.y + 1) * stride + first.x + 1;

  for (int y = 1; y <= maze->height; y++)
    memset (back_sides + y * stride + 1, FREE, maze->width);
  *at = RIM;
  list_moves (moves, (int) stride);

  for (gsize taken = 1; taken < cells;)
    {
      guint free_sides =
          (at[-stride] & MW_SIDE_BIT (MW_SIDE_TOP)) | (at[1] & MW_SIDE_BIT (MW_SIDE_RIGHT))
          | (at[stride] & MW_SIDE_BIT (MW_SIDE_BOTTOM)) | (at[-1] & MW_SIDE_BIT (MW_SIDE_LEFT));

      if (free_sides == 0)
        {
          g_assert (depth > 0);
          at = back_sides + forks[--depth];
          continue;
        }

      Move move = moves[mw_random_below (&random, TWELFTHS)][free_sides];

      forks[depth] = (guint32) (at - back_sides);
      depth += (free_sides & (free_sides - 1)) != 0;
      at += move.step;
      *at = move.back_side;
      if (!mw_progress_tick (generation->progress, ++taken, cells, error))
        return FALSE;
    }

  generation->random = random;
  open_back_sides (maze, back_sides);
  return TRUE;
}

const MwGenerator mw_generator_backtracker = {
  "backtracker",
  N_ ("Backtracker"),
  N_ ("Long winding corridors, few dead ends"),
  mw_common_options,
  mw_lay_out_with_doors,
  carve,
  .grow = mw_grow_backtracker,
};
