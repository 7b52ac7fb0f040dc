/* Moves, copies and deletes a room. */

#include "mw-rework.h"

#include <glib/gi18n.h>

GArray *
mw_rework_list_room (const MwRework *work, guint room)
{
  GArray *cells = mw_cell_list_new ();

  MW_FOR_EACH_CELL (cell, mw_layout_get_room (work->site->layout, room)->extent)
    if (mw_labels_get_room (&work->labels, cell) == room)
      g_array_append_val (cells, cell);

  return cells;
}

static gboolean
leads_only_to (const MwRework *work, guint corridor, guint room)
{
  for (guint i = 0; i < work->site->layout->doors->len; i++)
    if (mw_rework_get_door (work, i)->corridor == corridor
        && mw_rework_get_door (work, i)->room != room)
      return FALSE;

  return TRUE;
}

/* Adds the cells of the corridors that lead only to @room, unless they cross another or leave the
 * site. Returns the first door of any other corridor, or NULL. */
static const MwDoor *
add_dead_ends (const MwRework *work, guint room, GArray *cells)
{
  const MwLayout *layout = work->site->layout;
  g_autofree guint8 *is_added = g_malloc0 (layout->n_corridors + 1);
  const MwDoor *other = NULL;

  for (guint i = layout->doors->len; i-- > 0;)
    if (mw_rework_get_door (work, i)->room == room)
      is_added[mw_rework_get_door (work, i)->corridor] =
          leads_only_to (work, mw_rework_get_door (work, i)->corridor, room);

  MW_FOR_EACH_CELL (cell, work->labels.bounds)
    {
      guint lower = mw_labels_get_corridor (&work->labels, cell, MW_FLOOR_ONE),
            upper = mw_labels_get_corridor (&work->labels, cell, MW_FLOOR_TWO);

      if (!mw_rect_contains (work->site->usable, cell) || (lower != upper && lower && upper))
        is_added[lower] = is_added[upper] = FALSE;
    }

  MW_FOR_EACH_CELL (cell, work->site->usable)
    if (is_added[mw_labels_get_corridor (&work->labels, cell, MW_FLOOR_BOTH)])
      g_array_append_val (cells, cell);

  for (guint i = layout->doors->len; i-- > 0;)
    if (mw_rework_get_door (work, i)->room == room
        && !is_added[mw_rework_get_door (work, i)->corridor])
      other = mw_rework_get_door (work, i);

  return other;
}

void
mw_rework_unplug_room (MwRework *work, guint room)
{
  for (guint i = 0; i < work->site->layout->doors->len; i++)
    if (mw_rework_get_door (work, i)->room == room)
      mw_rework_unplug (work, mw_rework_get_door (work, i));
}

void
mw_rework_shift_doors (MwRework *work, guint room, guint sides, MwPoint offset)
{
  for (guint i = 0; i < 2 * work->links->len; i++)
    {
      MwLink *link = &g_array_index (work->links, MwLink, i / 2);
      MwEnd *end = i % 2 == 0 ? &link->from : &link->to;

      if (end->room == room && (sides & MW_SIDE_BIT (end->side)))
        end->door = mw_rect_move (end->door, offset);
    }
}

/* A corridor that is in the way of a piece is taken up, to be laid around the room. */
static gboolean
clear_the_way (MwRework *work, guint room, const MwPiece *piece)
{
  if (!mw_rect_encloses (work->site->usable, mw_rect_around (piece->to, 1)))
    return mw_rework_refuse (work, _ ("That is too far for one step"), NULL);

  MW_FOR_EACH_CELL (near, mw_rect_around (piece->to, 1))
    {
      guint other = mw_labels_get_room (&work->labels, near), corridor;

      if (other == MW_OTHER_ROOM)
        return mw_rework_refuse (work, _ ("Something that stands in the hall is in the way"),
                                 &near);
      if (other != 0 && other != room)
        return mw_rework_refuse (work, _ ("Another room is in the way"), &near);

      while ((corridor = mw_labels_get_corridor (&work->labels, near, MW_FLOOR_BOTH)) != 0)
        if (mw_rework_unplug_at (work, corridor, near) == NULL)
          return mw_rework_refuse (work, _ ("A corridor is in the way"), &near);
    }

  return TRUE;
}

/* Adds the cells around @piece's new place that need a wall unless the room takes them. A room
 * stays open to the void only where it was. */
static void
list_walls (const MwRework *work, const MwPiece *piece, const guint8 *is_covered, GArray *walls)
{
  MW_FOR_EACH_CELL (step, mw_rect_around (MW_POINT (0, 0), 1))
    {
      MwPoint old = mw_point_add (piece->from, step), wall = mw_point_add (piece->to, step);

      if (!is_covered[mw_map_index (work->map, wall)]
          && (mw_rework_is_taken (work, old) ? mw_rework_was_walled (work, piece->from)
                                             : mw_level_get (work->map, old) == MW_TILE_WALL))
        g_array_append_val (walls, wall);
    }
}

gboolean
mw_rework_place_room (MwRework *work, guint room, const GArray *pieces)
{
  const MwPiece *piece = (const MwPiece *) (gpointer) pieces->data;
  g_autofree guint8 *is_covered = g_malloc0 (mw_map_area (work->map));
  g_autoptr (GArray) walls = mw_cell_list_new ();

  for (guint i = 0; i < pieces->len; i++)
    {
      if (!mw_point_equal (piece[i].from, piece[i].to) && !clear_the_way (work, room, &piece[i]))
        return FALSE;
      is_covered[mw_map_index (work->map, piece[i].to)] = TRUE;
    }

  for (guint i = 0; i < pieces->len; i++)
    list_walls (work, &piece[i], is_covered, walls);

  if (room <= work->site->layout->rooms->len)
    {
      g_autoptr (GArray) cells = mw_rework_list_room (work, room);

      mw_rework_erase (work, cells);
    }

  for (guint i = 0; i < pieces->len; i++)
    {
      mw_map_set (work->map, piece[i].to, piece[i].tile);
      work->labels.rooms[mw_map_index (work->map, piece[i].to)] = room;
    }

  MW_FOR_EACH_POINT (wall, walls)
    if (!mw_rework_is_taken (work, *wall))
      mw_map_set (work->map, *wall, MW_TILE_WALL);

  return TRUE;
}

gboolean
mw_rework_move_room (MwRework *work, guint room, MwPoint offset)
{
  g_autoptr (GArray) cells = mw_rework_list_room (work, room);
  g_autoptr (GArray) pieces = mw_pieces_new ();

  MW_FOR_EACH_POINT (cell, cells)
    mw_pieces_add (pieces, *cell, offset, mw_map_get (work->map, *cell));

  mw_rework_unplug_room (work, room);
  mw_rework_shift_doors (work, room, ~0U, offset);
  return mw_rework_place_room (work, room, pieces);
}

static gboolean
is_unique_thing (guint8 tile)
{
  return mw_thing_lookup (tile) != NULL && mw_thing_lookup (tile)->unique;
}

/* The copy gets one corridor, like the first of the original, to a room that is near. */
gboolean
mw_rework_copy_room (MwRework *work, guint room, MwPoint offset)
{
  guint copy = work->site->layout->rooms->len + 1;
  MwRect bounds = mw_layout_get_room (work->site->layout, room)->bounds;
  g_autoptr (GArray) cells = mw_rework_list_room (work, room);
  g_autoptr (GArray) pieces = mw_pieces_new ();
  const MwDoor *door = add_dead_ends (work, room, cells);

  MW_FOR_EACH_POINT (cell, cells)
    {
      guint8 tile = mw_map_get (work->map, *cell);

      mw_pieces_add (pieces, *cell, offset,
                     is_unique_thing (tile) ? mw_tile_get_ground (tile) : tile);
    }

  if (door != NULL)
    {
      MwFloor floor = mw_layout_get_room (work->site->layout, room)->floor;
      MwRect middle = mw_rect_around (mw_rect_middle (bounds), 0);
      MwLink link;

      g_array_unref (mw_rework_trace_link (work, door, &link));
      link.corridor = work->site->layout->n_corridors + 1;
      link.from = (MwEnd){ copy, mw_rect_move (middle, offset), .floor = floor, .slide_cost = 1 };
      link.to = (MwEnd){ MW_OTHER_ROOM, middle, .floor = floor, .slide_cost = 1 };
      link.course = mw_rect_move (bounds, offset);
      g_array_append_val (work->links, link);
    }

  return mw_rework_place_room (work, copy, pieces);
}

gboolean
mw_rework_delete_room (MwRework *work, guint room)
{
  g_autoptr (GArray) cells = mw_rework_list_room (work, room);
  guint room_size = cells->len;

  add_dead_ends (work, room, cells);
  MW_FOR_EACH_POINT (cell, cells)
    mw_rework_lift_thing (work, *cell);

  /* The dead ends go first, so that they are not taken for corridors to other places. */
  g_autoptr (GArray) dead_ends = g_array_remove_range (g_array_copy (cells), 0, room_size);

  mw_rework_erase (work, dead_ends);
  mw_rework_unplug_room (work, room);
  mw_rework_erase (work, g_array_set_size (cells, room_size));

  for (guint i = 0; i < work->loose_things->len; i++)
    {
      const MwLooseThing *thing = &g_array_index (work->loose_things, MwLooseThing, i);

      if (is_unique_thing (thing->tile))
        return mw_rework_refuse (work, _ ("Move the start or the finish out of this room first"),
                                 &thing->cell);
    }

  g_array_set_size (work->links, 0);
  g_array_set_size (work->loose_things, 0);
  return TRUE;
}
