/* Finds the room, wall, door or corridor that the pointer would take. */

#include "mw-site.h"

#include <math.h>

/* A room that reaches past the site is not known whole, and cannot be revised. */
static gboolean
is_known (const MwSite *site, guint room)
{
  return room != 0
         && mw_rect_encloses (site->usable, mw_layout_get_room (site->layout, room)->extent);
}

/* Returns the cells of @corridor that are in line with @cell towards @side and away from it. */
static MwRect
get_run (const MwLayout *layout, guint corridor, MwPoint cell, MwSide side)
{
  MwPoint ends[2] = { cell, cell };

  for (int end = 0; end < 2; end++, side = mw_side_opposite (side))
    while (mw_labels_is_in_corridor (&layout->labels, mw_point_step (ends[end], side), corridor))
      ends[end] = mw_point_step (ends[end], side);

  return mw_rect_between (ends[0], ends[1]);
}

static void
find_segment (const MwLayout *layout, MwPart *part)
{
  MwRect row = get_run (layout, part->door.corridor, part->cell, MW_SIDE_RIGHT),
         column = get_run (layout, part->door.corridor, part->cell, MW_SIDE_BOTTOM);
  gboolean is_horizontal = row.width >= column.height;

  part->side = is_horizontal ? MW_SIDE_BOTTOM : MW_SIDE_RIGHT;
  part->segment = is_horizontal ? row : column;

  /* At a bend, the shorter run is the next segment and not the corridor's width. */
  if (MIN (row.width, column.height) <= MW_MAX_CORRIDOR_WIDTH)
    part->segment = mw_rect_union (row, column);
}

static MwPart
find_in_corridor (const MwLayout *layout, MwPoint cell, guint corridor)
{
  MwPart part = { MW_PART_NONE };

  for (guint i = 0; i < layout->doors->len; i++)
    {
      const MwDoor *door = &g_array_index (layout->doors, MwDoor, i);

      if (door->corridor == corridor && mw_rect_contains (door->cells, cell))
        return (MwPart){ MW_PART_DOOR, door->room, *door, door->side, cell };
      if (door->corridor == corridor && part.type == MW_PART_NONE)
        part = (MwPart){ MW_PART_CORRIDOR, door->room, *door, .cell = cell };
    }

  if (part.type != MW_PART_NONE)
    find_segment (layout, &part);
  return part;
}

/* A wall between two rooms belongs to the one that the pointer is nearer to. But the wall of a room
 * that stands in a hall is always that room's. */
static MwPart
find_wall (const MwSite *site, MwPoint cell, MwVector from_middle)
{
  MwPart best = { MW_PART_NONE };
  MwRect best_bounds = { 0 };
  double best_distance = 0;

  for (MwSide side = 0; side < MW_N_SIDES; side++)
    {
      MwPoint inside = mw_point_advance (cell, side, -1), step = mw_point_subtract (cell, inside);
      guint room = mw_layout_get_ground (site->layout, inside);

      if (!is_known (site, room))
        continue;

      MwRect bounds = mw_layout_get_room (site->layout, room)->bounds;
      double distance = from_middle.x * step.x + from_middle.y * step.y;
      gboolean is_inner = room != best.room && mw_rect_encloses (best_bounds, bounds),
               is_outer = room != best.room && mw_rect_encloses (bounds, best_bounds);

      if (best.type == MW_PART_NONE || is_inner || (!is_outer && distance < best_distance))
        {
          best = (MwPart){ MW_PART_WALL, room, .side = side, .cell = inside };
          best_bounds = bounds;
          best_distance = distance;
        }
    }

  return best;
}

MwPart
mw_site_find_part (const MwSite *site, MwVector position)
{
  MwPoint cell = mw_point_subtract (mw_vector_to_cell (position), site->corner);
  guint room = mw_labels_get_room (&site->layout->labels, cell),
        corridor = mw_labels_get_corridor (&site->layout->labels, cell, MW_FLOOR_BOTH);

  if (room != 0)
    return (MwPart){ is_known (site, room) ? MW_PART_ROOM : MW_PART_NONE, room, .cell = cell };
  if (corridor != 0)
    return find_in_corridor (site->layout, cell, corridor);

  return find_wall (
      site, cell,
      MW_VECTOR (position.x - floor (position.x) - 0.5, position.y - floor (position.y) - 0.5));
}

/* Moves @cell along @wall towards @direction. The wall may step in or out by one tile, as it does
 * in a round room or a cave. Returns FALSE at its end. */
static gboolean
follow_wall (const MwLayout *layout, const MwPart *wall, MwSide direction, MwPoint *cell)
{
  static const int depths[] = { 0, -1, 1 };

  for (guint i = 0; i < G_N_ELEMENTS (depths); i++)
    {
      MwPoint next = mw_point_advance (mw_point_step (*cell, direction), wall->side, depths[i]);

      if (mw_layout_get_ground (layout, next) == wall->room
          && mw_layout_get_ground (layout, mw_point_step (next, wall->side)) != wall->room)
        {
          *cell = next;
          return TRUE;
        }
    }

  return FALSE;
}

GArray *
mw_site_list_edge (const MwSite *site, const MwPart *wall)
{
  GArray *edge = mw_cell_list_new ();
  MwSide along = (wall->side + 1) % MW_N_SIDES;
  MwPoint cell = wall->cell;

  g_array_append_val (edge, cell);
  while (follow_wall (site->layout, wall, along, &cell))
    g_array_append_val (edge, cell);

  cell = wall->cell;
  while (follow_wall (site->layout, wall, mw_side_opposite (along), &cell))
    g_array_prepend_val (edge, cell);

  return edge;
}

MwRegion
mw_site_get_region (const MwSite *site, const MwPart *part)
{
  if (part->type == MW_PART_NONE)
    return (MwRegion){ 0 };
  if (part->type == MW_PART_DOOR || part->type == MW_PART_CORRIDOR)
    return MW_REGION (
        mw_rect_move (part->type == MW_PART_DOOR ? part->door.cells : part->segment, site->corner));

  MwRect area = mw_rect_grow (mw_layout_get_room (site->layout, part->room)->extent, 1);
  g_autofree guint8 *mask = g_malloc0 (mw_rect_area (area));

  if (part->type == MW_PART_WALL)
    {
      g_autoptr (GArray) edge = mw_site_list_edge (site, part);

      MW_FOR_EACH_POINT (cell, edge)
        mask[mw_rect_index (area, mw_point_step (*cell, part->side))] = TRUE;
    }
  else
    MW_FOR_EACH_CELL (cell, area)
      mask[mw_rect_index (area, cell)] =
          mw_labels_get_room (&site->layout->labels, cell) == part->room;

  return mw_region_from_mask (mw_rect_move (area, site->corner), mask);
}

MwPoint
mw_part_limit_offset (const MwPart *part, MwPoint offset)
{
  if (part->type == MW_PART_ROOM)
    return offset;

  return mw_side_is_vertical (part->side) != (part->type == MW_PART_DOOR) ? MW_POINT (offset.x, 0)
                                                                          : MW_POINT (0, offset.y);
}
