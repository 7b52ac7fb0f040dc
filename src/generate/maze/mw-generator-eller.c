/* Eller's algorithm works row by row. The connected cells of a row form a circular linked list. */

#include "mw-maze-generator.h"

typedef struct
{
  int left, right;
} Link;

static void
join_rings (Link *links, int x)
{
  links[links[x].right].left = links[x + 1].left;
  links[links[x + 1].left].right = links[x].right;
  links[x].right = x + 1;
  links[x + 1].left = x;
}

static void
leave_ring (Link *links, int x)
{
  links[links[x].left].right = links[x].right;
  links[links[x].right].left = links[x].left;
  links[x] = (Link){ x, x };
}

static gboolean
carve (MwGeneration *generation, MwMap *maze, GError **error)
{
  g_autofree Link *links = g_new0 (Link, maze->width);

  for (int x = 0; x < maze->width; x++)
    links[x] = (Link){ x, x };

  for (int y = 0; y < maze->height; y++)
    {
      gboolean last = y + 1 == maze->height;

      for (int x = 0; x + 1 < maze->width; x++)
        if (links[x].right != x + 1 && (last || mw_random_below (&generation->random, 2)))
          {
            join_rings (links, x);
            mw_carve (maze, MW_POINT (x, y), MW_SIDE_RIGHT);
          }

      /* The last cell of a ring must go down, or its region would be cut off. */
      for (int x = 0; x < maze->width && !last; x++)
        if (links[x].right != x && mw_random_below (&generation->random, 5) < 3)
          leave_ring (links, x);
        else
          mw_carve (maze, MW_POINT (x, y), MW_SIDE_BOTTOM);

      if (!mw_progress_report (generation->progress, y, maze->height, error))
        return FALSE;
    }

  return TRUE;
}

const MwGenerator mw_generator_eller = {
  "eller",           N_ ("Eller"),          N_ ("Built row by row, with an open last row"),
  mw_common_options, mw_lay_out_with_doors, carve,
};
