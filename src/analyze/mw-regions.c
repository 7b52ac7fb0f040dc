#include "mw-regions.h"

#include "mw-shuffle.h"

struct _MwRegions
{
  gint32 *links; /* to a parent; a root holds minus the size of its region */
};

MwRegions *
mw_regions_new (gsize cells)
{
  MwRegions *regions = g_new (MwRegions, 1);

  regions->links = memset (g_new (gint32, cells), 0xff, cells * sizeof (gint32));
  return regions;
}

MwRegions *
mw_regions_new_for_maze (const MwMap *maze)
{
  MwRegions *regions = mw_regions_new (mw_map_area (maze));

  MW_FOR_EACH_CELL (cell, mw_map_bounds (maze))
    for (MwSide side = MW_SIDE_RIGHT; side <= MW_SIDE_BOTTOM; side++)
      if (mw_maze_can_step (maze, cell, side))
        mw_regions_join (regions, mw_map_index (maze, cell),
                         mw_map_index (maze, mw_point_step (cell, side)));

  return regions;
}

void
mw_regions_free (MwRegions *regions)
{
  g_free (regions->links);
  g_free (regions);
}

guint
mw_regions_find (MwRegions *regions, guint cell)
{
  gint32 *links = regions->links;

  while (links[cell] >= 0)
    {
      if (links[links[cell]] >= 0)
        links[cell] = links[links[cell]];
      cell = links[cell];
    }

  return cell;
}

guint
mw_regions_get_size (MwRegions *regions, guint cell)
{
  return -regions->links[mw_regions_find (regions, cell)];
}

gboolean
mw_regions_join (MwRegions *regions, guint a, guint b)
{
  gint32 *links = regions->links;

  a = mw_regions_find (regions, a);
  b = mw_regions_find (regions, b);
  if (a == b)
    return FALSE;

  guint larger = links[a] <= links[b] ? a : b, smaller = a + b - larger;

  links[larger] += links[smaller];
  links[smaller] = (gint32) larger;
  return TRUE;
}

gboolean
mw_regions_connect (MwRegions *regions, MwMap *maze, MwRect area, const MwMap *pattern,
                    MwRandom *random, MwProgress *progress, GError **error)
{
  MwShuffle walls = mw_shuffle_begin (random, 2U * area.width * area.height);
  guint32 wall;

  for (gsize done = 0; mw_shuffle_next (&walls, &wall); done++)
    {
      MwSide side = wall % 2 ? MW_SIDE_RIGHT : MW_SIDE_BOTTOM;
      MwPoint inside = { (int) (wall / 2 % area.width), (int) (wall / 2 / area.width) };
      MwPoint cell = { area.x + inside.x, area.y + inside.y }, next = mw_point_step (cell, side);

      if (!mw_progress_tick (progress, done, walls.count, error))
        return FALSE;
      if (mw_rect_contains (area, next)
          && (pattern == NULL || !mw_maze_has_wall (pattern, inside, side))
          && mw_regions_join (regions, mw_map_index (maze, cell), mw_map_index (maze, next)))
        mw_maze_set_wall (maze, cell, side, FALSE);
    }

  return TRUE;
}
