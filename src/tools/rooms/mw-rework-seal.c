/* Closes the openings to the void that a revision has made. They arise where a room that bordered
 * on a pit is put down away from it. */

#include "mw-rework.h"

static gboolean
is_outside (const MwMap *map, const guint8 *is_enclosed, MwPoint cell)
{
  return mw_map_get (map, cell) == MW_TILE_VOID && !is_enclosed[mw_map_index (map, cell)];
}

/* Marks the rooms and corridors that were open to the void anyway: islands, and open bridges even
 * if a loop of corridors happened to run around them. */
static void
find_open_air (const MwRework *work, const MwMap *old, guint8 *rooms, guint8 *corridors)
{
  const MwLabels *labels = &work->site->layout->labels;
  g_autofree guint8 *is_enclosed = mw_level_find_enclosed_void (old);

  MW_FOR_EACH_CELL (cell, work->site->usable)
    if (mw_tile_is_open (mw_map_get (work->site->map, cell)))
      for (MwSide side = 0; side < MW_N_SIDES; side++)
        {
          MwPoint next = mw_point_step (cell, side);
          gboolean is_open_bridge =
              mw_map_get (old, cell) == MW_TILE_BRIDGE && mw_map_get (old, next) == MW_TILE_VOID;

          rooms[mw_labels_get_room (labels, cell)] |= is_outside (old, is_enclosed, next);
          for (MwFloor floor = 0; floor < MW_N_FLOORS; floor++)
            corridors[mw_labels_get_corridor (labels, cell, floor)] |=
                is_open_bridge || is_outside (old, is_enclosed, next);
        }
}

void
mw_rework_seal (MwRework *work, const MwMap *old, guint revised_room)
{
  const MwLayout *layout = work->site->layout;
  /* A copy has a room and a corridor with the next numbers. */
  g_autofree guint8 *open_rooms = g_malloc0 (layout->rooms->len + 2);
  g_autofree guint8 *open_corridors = g_malloc0 (layout->n_corridors + 2);
  g_autofree guint8 *is_enclosed = mw_level_find_enclosed_void (work->map);

  find_open_air (work, old, open_rooms, open_corridors);
  open_rooms[layout->rooms->len + 1] = open_rooms[revised_room];

  MW_FOR_EACH_CELL (cell, mw_rect_grow (work->site->usable, -1))
    {
      guint room = mw_labels_get_room (&work->labels, cell),
            corridor = mw_labels_get_corridor (&work->labels, cell, MW_FLOOR_BOTH);

      if (room == MW_OTHER_ROOM || !mw_tile_is_open (mw_map_get (work->map, cell))
          || (room != 0 ? open_rooms[room] : corridor == 0 || open_corridors[corridor]))
        continue;

      gboolean is_exposed = FALSE;

      for (MwSide side = 0; side < MW_N_SIDES; side++)
        is_exposed |= is_outside (work->map, is_enclosed, mw_point_step (cell, side));
      if (is_exposed)
        MW_FOR_EACH_CELL (near, mw_rect_around (cell, 1))
          if (is_outside (work->map, is_enclosed, near))
            mw_map_set (work->map, near, MW_TILE_WALL);
    }
}
