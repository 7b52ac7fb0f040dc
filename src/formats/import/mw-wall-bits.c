#include "mw-wall-bits.h"

#include "mw-maze.h"

#define N_NUMBERS 16

typedef struct
{
  const guint8 *numbers;
  int width, height;
  guint8 walls[N_NUMBERS]; /* the walls that each number stands for */
} Cells;

/* Two bits of @order give the side of each bit. Fails unless the four sides differ. */
static gboolean
choose_order (Cells *cells, guint order, gboolean bits_are_open)
{
  for (guint number = 0; number < N_NUMBERS; number++)
    {
      guint sides = 0;

      for (int bit = 0; bit < MW_N_SIDES; bit++)
        sides |= (number >> bit & 1) << (order >> 2 * bit & 3);
      cells->walls[number] = bits_are_open ? sides ^ MW_ALL_WALLS : sides;
    }

  return (cells->walls[0] ^ cells->walls[N_NUMBERS - 1]) == MW_ALL_WALLS;
}

static gboolean
has_wall (const Cells *cells, int x, int y, MwSide side)
{
  return cells->walls[cells->numbers[(gsize) y * cells->width + x]] >> side & 1;
}

static gboolean
neighbours_agree (const Cells *cells, int doors)
{
  int gaps = 0;

  for (int x = 0; x < cells->width; x++)
    gaps += !has_wall (cells, x, 0, MW_SIDE_TOP)
            + !has_wall (cells, x, cells->height - 1, MW_SIDE_BOTTOM);
  for (int y = 0; y < cells->height; y++)
    gaps += !has_wall (cells, 0, y, MW_SIDE_LEFT)
            + !has_wall (cells, cells->width - 1, y, MW_SIDE_RIGHT);
  if (gaps != doors)
    return FALSE;

  for (int y = 0; y < cells->height; y++)
    for (int x = 0; x < cells->width; x++)
      if ((x > 0
           && has_wall (cells, x, y, MW_SIDE_LEFT) != has_wall (cells, x - 1, y, MW_SIDE_RIGHT))
          || (y > 0
              && has_wall (cells, x, y, MW_SIDE_TOP) != has_wall (cells, x, y - 1, MW_SIDE_BOTTOM)))
        return FALSE;

  return TRUE;
}

/* Almost any table agrees with itself if it has only two numbers, so a maze needs three. */
static gboolean
are_varied (const guint8 *numbers, gsize count)
{
  guint seen = 0, kinds = 0;

  for (gsize i = 0; i < count; i++)
    {
      if (numbers[i] >= N_NUMBERS)
        return FALSE;
      kinds += (seen >> numbers[i] & 1) == 0;
      seen |= 1u << numbers[i];
    }

  return kinds > 2;
}

MwMap *
mw_wall_bits_read (const guint8 *numbers, int width, int height)
{
  Cells cells = { numbers, width, height };
  g_autoptr (MwMap) found = NULL;
  gsize count = (gsize) width * height;

  if (MIN (width, height) < 2 || !mw_kind_check_size (MW_KIND_MAZE, width, height, NULL)
      || !are_varied (numbers, count))
    return NULL;

  /* The reading with the fewest gaps in the outer wall wins. */
  for (int doors = 0; doors <= MW_N_ROLES && found == NULL; doors++)
    for (guint choice = 0; choice < 2 * 256; choice++)
      if (choose_order (&cells, choice / 2, choice % 2 == 1) && neighbours_agree (&cells, doors))
        {
          gboolean is_first = found == NULL;

          if (is_first)
            found = mw_map_new_filled (MW_KIND_MAZE, width, height, 0);
          for (gsize i = 0; i < count; i++)
            if (is_first)
              found->cells[i] = cells.walls[numbers[i]];
            else if (found->cells[i] != cells.walls[numbers[i]])
              return NULL;
        }

  return g_steal_pointer (&found);
}
