#include "mw-selecting.h"

#include "mw-level.h"
#include "mw-maze.h"

#include <math.h>

MwRegion
mw_select_combine (const MwRegion *old, const MwRegion *chosen, MwSelectHow how)
{
  if (how == MW_SELECT_ANEW)
    return mw_region_copy (chosen);

  return how == MW_SELECT_MORE ? mw_region_add (old, chosen) : mw_region_subtract (old, chosen);
}

static gboolean
is_connected (MwPoint from, MwSide side, gconstpointer data)
{
  const MwMap *map = data;

  if (map->kind == MW_KIND_MAZE)
    return mw_maze_are_one (map, from, side);

  return mw_tile_get_ground (mw_map_get (map, from))
         == mw_tile_get_ground (mw_map_get (map, mw_point_step (from, side)));
}

MwRegion
mw_select_connected (const MwMap *map, MwPoint cell, MwProgress *progress)
{
  return mw_map_flood (map, cell, is_connected, map, progress);
}

static int
classify (const MwMap *map, MwPoint cell)
{
  guint8 tile = mw_map_get (map, cell);

  if (map->kind == MW_KIND_MAZE)
    return (tile & MW_CELL_TYPES) | mw_maze_count_exits (map, cell);

  return mw_thing_lookup (tile) != NULL ? mw_thing_lookup (tile)->symbol : tile;
}

MwRegion
mw_select_all_like (const MwMap *map, MwPoint cell)
{
  g_autofree guint8 *mask = g_malloc (mw_map_area (map));
  int wanted = classify (map, cell);

  MW_FOR_EACH_CELL (each, mw_map_bounds (map))
    mask[mw_map_index (map, each)] = classify (map, each) == wanted;

  return mw_region_from_mask (mw_map_bounds (map), mask);
}

/* Each row that the edge crosses is flipped from there to its right end. */
static void
add_crossings (const MwMap *map, guint8 *flips, MwVector from, MwVector to)
{
  int first = (int) fmax (0, ceil (fmin (from.y, to.y) - 0.5)),
      end = (int) fmin (map->height, ceil (fmax (from.y, to.y) - 0.5));

  for (int y = first; y < end; y++)
    {
      double x = ceil (from.x + (to.x - from.x) * (y + 0.5 - from.y) / (to.y - from.y) - 0.5);

      if (x < map->width)
        flips[mw_map_index (map, MW_POINT ((int) fmax (x, 0), y))] ^= 1;
    }
}

static void
add_trail (const MwMap *map, guint8 *mask, MwVector from, MwVector to)
{
  int steps = 1 + (int) (2 * hypot (to.x - from.x, to.y - from.y));

  for (int i = 0; i <= steps; i++)
    {
      MwPoint cell = mw_vector_to_cell (
          MW_VECTOR (from.x + (to.x - from.x) * i / steps, from.y + (to.y - from.y) * i / steps));

      if (mw_map_contains (map, cell))
        mask[mw_map_index (map, cell)] = TRUE;
    }
}

MwRegion
mw_select_enclosed (const MwMap *map, const GArray *path)
{
  g_autofree guint8 *mask = g_malloc0 (mw_map_area (map));
  const MwVector *points = &g_array_index (path, MwVector, 0);

  for (guint i = 0; i < path->len; i++)
    add_crossings (map, mask, points[i], points[(i + 1) % path->len]);

  MW_FOR_EACH_CELL (cell, MW_RECT (1, 0, map->width - 1, map->height))
    mask[mw_map_index (map, cell)] ^= mask[mw_map_index (map, cell) - 1];

  for (guint i = 0; i < path->len; i++)
    add_trail (map, mask, points[i], points[(i + 1) % path->len]);

  return mw_region_from_mask (mw_map_bounds (map), mask);
}
