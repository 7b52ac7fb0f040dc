#include "mw-building.h"

#include "mw-flood.h"
#include "mw-lattice.h"

static gboolean
is_ground (const MwMap *level, MwPoint cell)
{
  return mw_tile_get_ground (mw_map_get (level, cell)) == MW_TILE_EMPTY;
}

static gboolean
leads_to_ground (MwPoint from, MwSide side, gconstpointer level)
{
  return is_ground (level, mw_point_step (from, side));
}

static int
count_along (const MwRegion *region, MwRect ring)
{
  int count = 0;

  for (int x = ring.x; x < ring.x + ring.width; x++)
    count += mw_region_contains (region, MW_POINT (x, ring.y))
             + mw_region_contains (region, MW_POINT (x, ring.y + ring.height - 1));
  for (int y = ring.y; y < ring.y + ring.height; y++)
    count += mw_region_contains (region, MW_POINT (ring.x, y))
             + mw_region_contains (region, MW_POINT (ring.x + ring.width - 1, y));

  return count;
}

MwRegion
mw_level_find_hall (const MwMap *level)
{
  MwRect ring = mw_rect_grow (mw_map_bounds (level), -1);

  for (int corner = 0; corner < 4 && !mw_rect_is_empty (ring); corner++)
    {
      MwPoint cell = { ring.x + corner % 2 * (ring.width - 1),
                       ring.y + corner / 2 * (ring.height - 1) };
      MwRegion ground = is_ground (level, cell)
                            ? mw_map_flood (level, cell, leads_to_ground, level, NULL)
                            : (MwRegion){ 0 };

      if (count_along (&ground, ring) > ring.width + ring.height)
        return ground;

      mw_region_clear (&ground);
    }

  return (MwRegion){ 0 };
}

gboolean
mw_level_is_built (const MwMap *level, const MwRegion *hall, MwPoint cell)
{
  guint8 tile = mw_level_get (level, cell);

  return tile != MW_TILE_WALL && tile != MW_TILE_VOID && !mw_region_contains (hall, cell);
}

void
mw_stroke_build (MwStroke *stroke, MwPoint cell, guint8 terrain)
{
  MwPoint images[4];

  for (int i = 0, count = mw_stroke_find_images (stroke, cell, stroke->mirror, images); i < count;
       i++)
    {
      guint8 tile = mw_map_get (stroke->map, images[i]);
      guint8 kept = mw_thing_lookup (tile) != NULL ? mw_thing_put_on (tile, terrain) : 0;

      mw_map_set (stroke->map, images[i], kept != 0 ? kept : terrain);
    }
}

void
mw_stroke_set_wall (MwStroke *stroke, MwPoint cell, MwSide side, gboolean wall)
{
  MwPoint images[4], at;
  MwSide towards;

  for (int i = 0,
           count = mw_stroke_find_images (stroke, mw_point_step (mw_lattice_from_cell (cell), side),
                                          stroke->mirror, images);
       i < count; i++)
    if (mw_lattice_to_wall (stroke->map, images[i], &at, &towards)
        && mw_maze_is_inner (stroke->map, at, towards))
      mw_maze_set_wall (stroke->map, at, towards, wall);
}
