#include "mw-surroundings.h"

#include "mw-floors.h"
#include "mw-level-tools.h"

/* Returns the room that has most of the cells just outside the walls of @room, or 0. */
static guint
find_room_around (const MwLayout *layout, guint room)
{
  MwRect ring = mw_rect_grow (mw_layout_get_room (layout, room)->bounds, 2);
  g_autofree int *counts = g_new0 (int, layout->rooms->len + 1);

  MW_FOR_EACH_CELL (cell, ring)
    {
      guint other = mw_labels_get_room (&layout->labels, cell);

      if (!mw_rect_contains (mw_rect_grow (ring, -1), cell) && other != 0 && other != room
          && ++counts[other] > ring.width + ring.height - 2)
        return other;
    }

  return 0;
}

/* Open ground along the outer wall also runs through doors into the rooms that stand on it. This
 * returns it without those, or nothing if it is mostly @room itself. */
static MwRegion
find_open_ground (const MwSite *site, guint room)
{
  const MwLayout *layout = site->layout;
  MwRect area = mw_rect_intersect (site->level_bounds, mw_map_bounds (site->map));
  g_auto (MwRegion) ground = mw_level_find_hall (site->map, area);
  g_autofree guint8 *is_outer_room = g_malloc0 (layout->rooms->len + 1);
  g_autofree guint8 *is_inner_corridor = g_malloc0 (layout->n_corridors + 1);
  g_autofree guint8 *mask = g_malloc0 (mw_rect_area (area));
  g_autoptr (GArray) rim = mw_cell_list_new ();

  MW_FOR_EACH_IN_REGION (cell, &ground)
    if (!mw_rect_contains (mw_rect_grow (area, -2), cell)
        && mw_labels_get_room (&layout->labels, cell) != room)
      g_array_append_val (rim, cell);
  if ((int) rim->len <= area.width + area.height - 4)
    return (MwRegion){ 0 };

  MW_FOR_EACH_POINT (cell, rim)
    is_outer_room[mw_labels_get_room (&layout->labels, *cell)] = TRUE;
  for (guint i = 0; i < layout->doors->len; i++)
    {
      const MwDoor *door = &g_array_index (layout->doors, MwDoor, i);

      is_inner_corridor[door->corridor] |= !is_outer_room[door->room];
    }
  MW_FOR_EACH_POINT (cell, rim)
    is_inner_corridor[mw_labels_get_corridor (&layout->labels, *cell, MW_FLOOR_ONE)] = FALSE;

  MW_FOR_EACH_IN_REGION (cell, &ground)
    {
      guint corridor = mw_labels_get_corridor (&layout->labels, cell, MW_FLOOR_ONE);

      mask[mw_rect_index (area, cell)] =
          corridor != 0 ? !is_inner_corridor[corridor]
                        : is_outer_room[mw_labels_get_room (&layout->labels, cell)];
    }

  return mw_region_from_mask (area, mask);
}

static MwRegion
find_hall (const MwSite *site, guint room)
{
  MwPart around = { MW_PART_ROOM, find_room_around (site->layout, room) };
  g_auto (MwRegion) open_ground = find_open_ground (site, room);

  if (around.room == 0)
    return mw_region_copy (&open_ground);

  g_auto (MwRegion) in_level = mw_site_get_region (site, &around);
  g_auto (MwRegion) outer_room = mw_region_move_to (
      &in_level, mw_point_subtract (mw_rect_corner (in_level.bounds), site->corner));

  return mw_region_add (&open_ground, &outer_room);
}

/* A level is cut from rock if more of it is wall than is void or open. */
static gboolean
is_rock (const MwSite *site)
{
  gsize walls = 0, pits = 0, open = 0;

  MW_FOR_EACH_CELL (cell, mw_rect_intersect (site->level_bounds, mw_map_bounds (site->map)))
    {
      guint8 tile = mw_map_get (site->map, cell);

      walls += tile == MW_TILE_WALL;
      pits += tile == MW_TILE_VOID;
      open += tile != MW_TILE_WALL && tile != MW_TILE_VOID;
    }

  return walls > 4 * pits && 2 * walls > open;
}

static guint8
find_hall_ground (const MwSite *site, const MwRegion *hall)
{
  int upper_surplus = 0;

  MW_FOR_EACH_IN_REGION (cell, hall)
    upper_surplus += mw_map_get (site->map, cell) == MW_TILE_TERRACE ? 1 : -1;

  return mw_floor_get_ground (upper_surplus > 0 ? MW_FLOOR_TWO : MW_FLOOR_ONE);
}

void
mw_surroundings_init (MwSurroundings *surroundings, MwSite *site, MwVector position)
{
  MwPart part = mw_site_find_part (site, position);
  g_auto (MwRegion) hall = find_hall (site, part.room);

  *surroundings = (MwSurroundings){ mw_site_ref (site), mw_site_ref (site), part,
                                    .filler = is_rock (site) ? MW_TILE_WALL : MW_TILE_VOID };
  if (mw_region_is_empty (&hall))
    return;

  MwMap *emptied = mw_map_copy (site->map);

  MW_FOR_EACH_IN_REGION (cell, &hall)
    mw_map_set (emptied, cell, MW_TILE_VOID);

  g_autoptr (MwSite) variant = mw_site_new_variant (site, emptied);
  MwPart same_part = mw_site_find_part (variant, position);

  /* A door into the hall needs the hall as a room. */
  if (same_part.type != part.type)
    return;

  mw_site_unref (surroundings->site);
  surroundings->site = g_steal_pointer (&variant);
  surroundings->part = same_part;
  surroundings->hall = mw_region_copy (&hall);
  surroundings->filler = find_hall_ground (site, &hall);
}

void
mw_surroundings_clear (MwSurroundings *surroundings)
{
  mw_site_unref (surroundings->original);
  mw_site_unref (surroundings->site);
  mw_region_clear (&surroundings->hall);
}

void
mw_surroundings_begin (const MwSurroundings *surroundings, MwRework *work)
{
  if (mw_region_is_empty (&surroundings->hall))
    {
      mw_rework_init (work, surroundings->site, surroundings->filler);
      return;
    }

  mw_rework_init (work, surroundings->site, MW_TILE_VOID);
  work->is_pit = surroundings->original->layout->is_pit;
  work->wall_depth = 1;
  MW_FOR_EACH_IN_REGION (cell, &surroundings->hall)
    if (mw_map_get (surroundings->original->map, cell) != surroundings->filler)
      work->labels.rooms[mw_map_index (work->map, cell)] = MW_OTHER_ROOM;
}

static gboolean
borders_on_outside (const MwSite *site, MwPoint cell)
{
  MW_FOR_EACH_CELL (near, mw_rect_around (cell, 1))
    if (mw_level_get (site->map, near) == MW_TILE_VOID
        && mw_labels_get_room (&site->layout->labels, near) == 0)
      return TRUE;

  return FALSE;
}

void
mw_surroundings_end (const MwSurroundings *surroundings, MwRework *work)
{
  if (mw_region_is_empty (&surroundings->hall))
    return;

  MW_FOR_EACH_CELL (cell, work->site->usable)
    {
      guint room = mw_labels_get_room (&work->labels, cell);
      guint8 old = mw_map_get (surroundings->original->map, cell);

      if (room == MW_OTHER_ROOM)
        mw_map_set (work->map, cell, old);
      else if (room != 0 || mw_map_get (work->map, cell) != MW_TILE_VOID)
        continue;
      else if (mw_region_contains (&surroundings->hall, cell))
        mw_map_set (work->map, cell, surroundings->filler);
      else if (old != MW_TILE_VOID || mw_labels_get_room (&work->site->layout->labels, cell) != 0)
        mw_map_set (work->map, cell,
                    borders_on_outside (surroundings->original, cell) ? MW_TILE_WALL
                                                                      : surroundings->filler);
    }
}
