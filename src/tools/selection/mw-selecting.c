#include "mw-selecting.h"

#include "mw-kind-tools.h"

#include <math.h>

MwRegion
mw_select_all_like (const MwMap *map, MwPoint cell)
{
  g_autofree guint8 *mask = g_malloc (mw_map_area (map));
  gsize area = mw_map_area (map);

  mw_kind_tools_get (map->kind)->classify (map, mask);

  guint8 wanted = mask[mw_map_index (map, cell)];

  for (gsize i = 0; i < area; i++)
    mask[i] = mask[i] == wanted;

  return mw_region_from_mask (mw_map_bounds (map), mask);
}

/* Marks where the edge crosses each row. From there on, inside and outside are exchanged. */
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
add_edge_cells (const MwMap *map, guint8 *mask, MwVector from, MwVector to)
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

/* Only the size of @map matters. */
static MwRegion
enclose_squares (const MwMap *map, const GArray *path)
{
  g_autofree guint8 *mask = g_malloc0 (mw_map_area (map));
  const MwVector *points = &g_array_index (path, MwVector, 0);

  for (guint i = 0; i < path->len; i++)
    add_crossings (map, mask, points[i], points[(i + 1) % path->len]);

  MW_FOR_EACH_CELL (cell, MW_RECT (1, 0, map->width - 1, map->height))
    mask[mw_map_index (map, cell)] ^= mask[mw_map_index (map, cell) - 1];

  for (guint i = 0; i < path->len; i++)
    add_edge_cells (map, mask, points[i], points[(i + 1) % path->len]);

  return mw_region_from_mask (mw_map_bounds (map), mask);
}

/* On other grids, the path encloses small squares, and these decide for the centres in them. */
MwRegion
mw_select_enclosed (const MwMap *map, const GArray *path)
{
  if (mw_map_get_info (map)->pitch > 0)
    return enclose_squares (map, path);

  const int fineness = 4;
  MwRect footprint = mw_map_get_footprint (map);
  g_autoptr (GArray) scaled = g_array_copy ((GArray *) path);
  g_autoptr (GArray) cells = mw_cell_list_new ();

  for (guint i = 0; i < path->len; i++)
    g_array_index (scaled, MwVector, i) =
        mw_vector_advance (MW_VECTOR (0, 0), g_array_index (path, MwVector, i), fineness);

  g_auto (MwRegion) squares = enclose_squares (
      &(MwMap){ .width = footprint.width * fineness, .height = footprint.height * fineness },
      scaled);

  MW_FOR_EACH_CELL (cell, mw_map_bounds (map))
    if (mw_grid_count_sides (map, cell) > 0
        && mw_region_contains (&squares,
                               mw_vector_to_cell (mw_vector_advance (
                                   MW_VECTOR (0, 0), mw_map_get_centre (map, cell), fineness))))
      g_array_append_val (cells, cell);

  return mw_region_from_cells (cells);
}
