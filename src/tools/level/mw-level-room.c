/* This is the Room tool for levels, with the rules that it shares with the Corridor tool. */

#include "mw-layout.h"
#include "mw-level-tools.h"

#include <glib/gi18n.h>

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
mw_level_find_hall (const MwMap *level, MwRect area)
{
  MwRect ring = mw_rect_grow (area, -1);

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
mw_level_build (MwStroke *stroke, MwPoint cell, guint8 terrain)
{
  MwPoint images[4];
  int count = mw_stroke_mirror_point (stroke, cell, stroke->mirror, images);

  for (int i = 0; i < count; i++)
    {
      guint8 tile = mw_map_get (stroke->map, images[i]);
      guint8 kept = mw_thing_lookup (tile) != NULL ? mw_thing_put_on (tile, terrain) : 0;

      mw_map_set (stroke->map, images[i], kept != 0 ? kept : terrain);
    }
}

/* A new room merges with others only if it covers a wall or a pit. */
static gboolean
breaks_through (const MwMap *level, MwRect inside)
{
  MW_FOR_EACH_CELL (cell, inside)
    if (mw_map_get (level, cell) == MW_TILE_WALL || mw_map_get (level, cell) == MW_TILE_VOID)
      return TRUE;

  return FALSE;
}

/* A room replaces only walls, pits and ground, so that elevators, bridges and cover stay. */
static gboolean
is_replaceable (guint8 tile)
{
  guint8 ground = mw_tile_get_ground (tile);

  return ground == MW_TILE_WALL || ground == MW_TILE_VOID || ground == MW_TILE_EMPTY
         || ground == MW_TILE_TERRACE;
}

/* The wall of a new room does not close a corridor that it crosses. */
static gboolean
is_door (const MwLayout *layout, const MwRegion *hall, MwPoint cell)
{
  guint corridor = mw_labels_get_corridor (&layout->labels, cell, MW_FLOOR_BOTH);

  for (guint i = 0; i < layout->doors->len && corridor != 0; i++)
    {
      const MwDoor *door = &g_array_index (layout->doors, MwDoor, i);
      MwPoint inside = mw_point_step (mw_rect_corner (door->cells), mw_side_opposite (door->side));

      /* A narrow strip of the hall is no corridor. */
      if (door->corridor == corridor
          && (!mw_region_contains (hall, inside) || mw_rect_contains (door->cells, cell)))
        return TRUE;
    }

  return FALSE;
}

static void
draw_room (MwStroke *stroke)
{
  MwRect room = mw_stroke_get_drag_rect (stroke), inside = mw_rect_grow (room, -1);

  if (mw_rect_is_empty (inside))
    {
      stroke->outcome.notification = _ ("Drag a room of at least 3 × 3 tiles, its walls included");
      return;
    }

  g_autoptr (MwMap) before = mw_map_copy (stroke->map);
  g_auto (MwRegion) hall = mw_level_find_hall (before, mw_map_bounds (before));
  g_autoptr (MwLayout) layout = mw_layout_new (before);
  gboolean merges = breaks_through (before, inside);

  MW_FOR_EACH_CELL (cell, room)
    {
      guint8 tile = mw_map_get (before, cell);

      if (mw_rect_contains (inside, cell) && is_replaceable (tile))
        mw_level_build (stroke, cell, mw_floor_get_ground (stroke->floors.active));
      else if (!mw_rect_contains (inside, cell) && mw_thing_lookup (tile) == NULL
               && !is_door (layout, &hall, cell)
               && !(merges && mw_level_is_built (before, &hall, cell)))
        mw_level_build (stroke, cell, MW_TILE_WALL);
    }
}

void
mw_level_update_room (MwStroke *stroke)
{
  mw_stroke_redraw (stroke, draw_room, mw_stroke_get_drag_rect (stroke), mw_map_area (stroke->map));
}
