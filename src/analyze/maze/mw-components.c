#include "mw-components.h"

#define BATCH 64

MwComponents *
mw_components_new (gsize cells)
{
  return mw_malloc_cells_filled (cells * sizeof (MwComponents), 0xff);
}

MwComponents *
mw_components_new_for_maze (const MwMap *maze)
{
  MwComponents *links = mw_components_new (mw_map_area (maze));

  MW_FOR_EACH_CELL (cell, mw_map_bounds (maze))
    for (MwSide side = MW_SIDE_RIGHT; side <= MW_SIDE_BOTTOM; side++)
      if (mw_maze_can_step (maze, cell, side))
        mw_components_join (links, mw_map_index (maze, cell),
                            mw_map_index (maze, mw_point_step (cell, side)));

  return links;
}

guint
mw_components_find (MwComponents *links, guint cell)
{
  while (links[cell] >= 0)
    {
      if (links[links[cell]] >= 0)
        links[cell] = links[links[cell]];
      cell = links[cell];
    }

  return cell;
}

guint
mw_components_get_size (MwComponents *links, guint cell)
{
  return -links[mw_components_find (links, cell)];
}

gboolean
mw_components_join (MwComponents *links, guint a, guint b)
{
  a = mw_components_find (links, a);
  b = mw_components_find (links, b);
  if (a == b)
    return FALSE;

  guint larger = links[a] <= links[b] ? a : b, smaller = a + b - larger;

  links[larger] += links[smaller];
  links[smaller] = (gint32) larger;
  return TRUE;
}

typedef struct
{
  MwPoint cell;
  MwSide side;
} Wall;

/* Takes the next batch of walls that may be opened, and prefetches their memory. In random order,
 * nearly every wall of a large maze would otherwise be a cache miss. */
static int
next_walls (MwShuffle *shuffle, const MwComponents *links, const MwMap *maze, MwRect area,
            const MwMap *pattern, Wall *walls)
{
  int count = 0;
  guint32 number;

  while (count < BATCH && mw_shuffle_next (shuffle, &number))
    {
      MwPoint inside = { (int) (number / 2 % area.width), (int) (number / 2 / area.width) };
      Wall wall = { { area.x + inside.x, area.y + inside.y },
                    number % 2 ? MW_SIDE_RIGHT : MW_SIDE_BOTTOM };
      MwPoint next = mw_point_step (wall.cell, wall.side);

      if (!mw_rect_contains (area, next)
          || (pattern != NULL && mw_maze_has_wall (pattern, inside, wall.side)))
        continue;

      __builtin_prefetch (links + mw_map_index (maze, wall.cell));
      __builtin_prefetch (links + mw_map_index (maze, next));
      __builtin_prefetch (maze->cells + mw_map_index (maze, wall.cell));
      __builtin_prefetch (maze->cells + mw_map_index (maze, next));
      walls[count++] = wall;
    }

  /* By now the first links have arrived, so their parents can be prefetched. */
  for (const Wall *wall = walls; wall < walls + count; wall++)
    {
      MwPoint next = mw_point_step (wall->cell, wall->side);

      __builtin_prefetch (links + MAX (0, links[mw_map_index (maze, wall->cell)]));
      __builtin_prefetch (links + MAX (0, links[mw_map_index (maze, next)]));
    }

  return count;
}

gboolean
mw_components_connect (MwComponents *links, MwMap *maze, MwRect area, const MwMap *pattern,
                       MwRandom *random, MwProgress *progress, GError **error)
{
  MwShuffle shuffle = mw_shuffle_begin (random, 2U * area.width * area.height);
  Wall walls[BATCH];

  for (gsize done = 0, count;
       (count = next_walls (&shuffle, links, maze, area, pattern, walls)) > 0; done += BATCH)
    {
      if (!mw_progress_tick (progress, done, shuffle.count, error))
        return FALSE;

      for (const Wall *wall = walls; wall < walls + count; wall++)
        if (mw_maze_is_inner (maze, wall->cell, wall->side)
            && mw_components_join (links, mw_map_index (maze, wall->cell),
                                   mw_map_index (maze, mw_point_step (wall->cell, wall->side))))
          mw_maze_set_wall (maze, wall->cell, wall->side, FALSE);
    }

  return TRUE;
}
