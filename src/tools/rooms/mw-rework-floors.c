/* Raises and lowers a room. Its corridors get or lose their elevators when they are laid again. */

#include "mw-flood.h"
#include "mw-floors.h"
#include "mw-rework.h"

#include <glib/gi18n.h>

/* An obstacle on Floor 2 would be a shaft, so cover becomes a platform or a pillar there. */
static guint8
get_tile_on_floor (guint8 tile, MwFloor floor, gboolean is_niche)
{
  gboolean is_raised = floor == MW_FLOOR_TWO;

  if (mw_thing_lookup (tile) != NULL)
    return mw_thing_on_floor (tile, floor);

  switch (tile)
    {
    case MW_TILE_EMPTY:
    case MW_TILE_TERRACE:
    case MW_TILE_BRIDGE:
    case MW_TILE_ELEVATOR:
      return mw_floor_get_ground (floor);
    case MW_TILE_TUNNEL:
      return is_raised ? MW_TILE_TERRACE : tile;
    case MW_TILE_OBSTACLE:
      return is_raised ? MW_TILE_PLATFORM : tile;
    case MW_TILE_TALL_OBSTACLE:
      return is_raised ? MW_TILE_WALL : tile;
    case MW_TILE_PLATFORM:
      /* In a niche, a platform is the low way in. */
      if (is_niche)
        return is_raised ? MW_TILE_TERRACE : tile;
      return is_raised ? tile : MW_TILE_OBSTACLE;
    default:
      return tile;
    }
}

/* A window is a niche that is open to the void, on the floor that the room is not on. */
static gboolean
is_window (const MwRework *work, MwPoint cell, MwFloor room_floor)
{
  guint8 tile = mw_map_get (work->map, cell);

  if (tile != (room_floor == MW_FLOOR_ONE ? MW_TILE_TERRACE : MW_TILE_TUNNEL))
    return FALSE;

  for (MwSide side = 0; side < MW_N_SIDES; side++)
    if (mw_level_get (work->map, mw_point_step (cell, side)) == MW_TILE_VOID)
      return TRUE;

  return FALSE;
}

gboolean
mw_rework_change_floor (MwRework *work, guint room, MwFloor floor)
{
  const MwLayout *layout = work->site->layout;
  g_autoptr (GArray) cells = mw_rework_list_room (work, room);
  gboolean has_other_ground = FALSE;

  MW_FOR_EACH_POINT (cell, cells)
    has_other_ground |=
        mw_layout_get_ground (layout, *cell) != 0
        && mw_tile_get_ground (mw_map_get (work->map, *cell)) == mw_floor_get_ground (!floor);
  if (!has_other_ground)
    return mw_rework_refuse (work,
                             floor == MW_FLOOR_TWO ? _ ("This room is on Floor 2 already")
                                                   : _ ("This room is on Floor 1 already"),
                             NULL);

  mw_rework_unplug_room (work, room);

  MW_FOR_EACH_POINT (cell, cells)
    {
      gboolean is_niche = mw_layout_get_ground (layout, *cell) == 0;
      MwFloor old_floor = mw_layout_get_room (layout, room)->floor;

      /* The new ground would turn a window into a hole to fall through. */
      if (is_niche && old_floor != floor && is_window (work, *cell, old_floor))
        mw_map_set (work->map, *cell, MW_TILE_WALL);
      else
        mw_map_set (work->map, *cell,
                    get_tile_on_floor (mw_map_get (work->map, *cell), floor, is_niche));
    }

  for (guint i = 0; i < 2 * work->links->len; i++)
    {
      MwLink *link = &g_array_index (work->links, MwLink, i / 2);
      MwEnd *end = i % 2 == 0 ? &link->from : &link->to;

      if (end->room == room)
        {
          end->floor = floor;
          end->is_ledge = FALSE;
        }
    }

  return TRUE;
}

/* Returns whether ground on @floor adjoins @cells, apart from other elevators and bridges. */
static gboolean
adjoins_ground (const MwMap *map, const GArray *cells, MwFloor floor)
{
  MW_FOR_EACH_POINT (cell, cells)
    for (MwSide side = 0; side < MW_N_SIDES; side++)
      {
        guint8 tile = mw_level_get (map, mw_point_step (*cell, side));

        if (tile != MW_TILE_ELEVATOR && tile != MW_TILE_BRIDGE && mw_tile_has_ground (tile, floor))
          return TRUE;
      }

  return FALSE;
}

/* An elevator is judged together with the bridges that continue it. */
void
mw_rework_remove_idle_elevators (MwRework *work)
{
  g_autofree guint8 *is_lift = g_malloc0 (mw_map_area (work->map));
  g_autoptr (GArray) cells = mw_cell_list_new ();

  for (gsize i = 0; i < mw_map_area (work->map); i++)
    is_lift[i] = work->map->cells[i] == MW_TILE_ELEVATOR || work->map->cells[i] == MW_TILE_BRIDGE;

  MW_FOR_EACH_CELL (start, work->site->usable)
    if (mw_map_get (work->map, start) == MW_TILE_ELEVATOR
        && mw_map_get (work->site->map, start) == MW_TILE_ELEVATOR
        && mw_mask_take_component (is_lift, work->labels.bounds, start, FALSE, cells))
      for (MwFloor floor = 0; floor < MW_N_FLOORS; floor++)
        if (adjoins_ground (work->site->map, cells, floor)
            && !adjoins_ground (work->map, cells, floor))
          MW_FOR_EACH_POINT (cell, cells)
            if (mw_labels_get_room (&work->labels, *cell) != 0)
              mw_map_set (work->map, *cell, mw_floor_get_ground (!floor));
}
