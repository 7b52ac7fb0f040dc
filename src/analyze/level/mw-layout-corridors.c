/* Finds the corridors between the rooms of a layout, and their doors. */

#include "mw-flood.h"
#include "mw-layout.h"
#include "mw-level-moves.h"

#define LOWER_HEIGHTS ((1U << MW_FLOOR_TWO_HEIGHT) - 1)

/* A bridge or a platform has a way on each floor, and the two are not connected. */
static gboolean
is_deck (guint8 tile)
{
  return tile == MW_TILE_BRIDGE || tile == MW_TILE_PLATFORM;
}

/* Thorns block both floors, and so belong to a corridor on either. */
static gboolean
joins_floors (guint8 tile)
{
  return tile == MW_TILE_ELEVATOR || tile == MW_TILE_THORNS;
}

static gboolean
is_on_floor (guint8 tile, MwFloor floor)
{
  return is_deck (tile) || joins_floors (tile)
         || (mw_tile_get_ground (tile) == MW_TILE_TERRACE) == (floor == MW_FLOOR_TWO);
}

/* The ground under a bridge is no corridor of its own, and neither is a deck over a corridor. */
static gboolean
is_incidental (const MwLayout *layout, const MwMap *level, const GArray *cells, MwFloor floor)
{
  MW_FOR_EACH_POINT (cell, cells)
    if (!is_deck (mw_map_get (level, *cell))
        || (floor == MW_FLOOR_TWO
            && mw_labels_get_corridor (&layout->labels, *cell, MW_FLOOR_ONE) == 0))
      return FALSE;

  return TRUE;
}

/* Labels @cells as the newest corridor, and all of @unlabeled that elevators join to them. */
static void
add_corridor (MwLayout *layout, const MwMap *level, guint8 *unlabeled[MW_N_FLOORS], GArray *cells,
              MwFloor floor)
{
  g_autoptr (GArray) elevators = mw_cell_list_new ();

  layout->n_corridors++;
  while (cells->len > 0)
    {
      MW_FOR_EACH_POINT (cell, cells)
        {
          layout->labels.corridors[floor][mw_map_index (level, *cell)] = layout->n_corridors;
          if (joins_floors (mw_map_get (level, *cell)))
            g_array_append_val (elevators, *cell);
        }

      g_array_set_size (cells, 0);
      while (cells->len == 0 && elevators->len > 0)
        {
          MwPoint elevator = g_array_index (elevators, MwPoint, --elevators->len);

          floor =
              unlabeled[MW_FLOOR_ONE][mw_map_index (level, elevator)] ? MW_FLOOR_ONE : MW_FLOOR_TWO;
          mw_mask_take_component (unlabeled[floor], mw_map_bounds (level), elevator, FALSE, cells);
        }
    }
}

/* Adds @door, a single cell, to a door from @first on that it continues, or else to the list. */
static void
add_door (MwLayout *layout, guint first, const MwDoor *door)
{
  for (guint i = layout->doors->len; i-- > first;)
    {
      MwDoor *known = &g_array_index (layout->doors, MwDoor, i);

      if (known->corridor == door->corridor
          && mw_rect_encloses (mw_rect_grow (known->cells, 1), door->cells))
        {
          known->cells = mw_rect_union (known->cells, door->cells);
          return;
        }
    }

  g_array_append_vals (layout->doors, door, 1);
}

/* Returns the heights of @cell that belong to its corridor on @floor. */
static guint
get_heights (const MwLayout *layout, MwPoint cell, MwFloor floor)
{
  if (floor == MW_FLOOR_TWO)
    return ~LOWER_HEIGHTS;

  return mw_labels_get_corridor (&layout->labels, cell, MW_FLOOR_TWO) != 0 ? LOWER_HEIGHTS : ~0U;
}

static void
find_doors (MwLayout *layout, const MwTerrain *terrain, guint room)
{
  guint first = layout->doors->len;

  MW_FOR_EACH_CELL (inside, mw_layout_get_room (layout, room)->extent)
    for (MwSide side = 0; side < MW_N_SIDES && mw_labels_get_room (&layout->labels, inside) == room;
         side++)
      for (MwFloor floor = 0; floor < MW_N_FLOORS; floor++)
        {
          MwPoint cell = mw_point_step (inside, side);
          guint corridor = mw_labels_get_corridor (&layout->labels, cell, floor);

          if (corridor != 0
              && (terrain->free[mw_map_get (terrain->level, inside)]
                  & terrain->free[mw_map_get (terrain->level, cell)]
                  & get_heights (layout, cell, floor)))
            add_door (layout, first,
                      &(MwDoor){ room, corridor, mw_rect_around (cell, 0), side, floor });
        }
}

void
mw_layout_find_corridors (MwLayout *layout, const MwMap *level)
{
  g_autofree guint8 *lower = g_malloc0 (mw_map_area (level));
  g_autofree guint8 *upper = g_malloc0 (mw_map_area (level));
  guint8 *unlabeled[MW_N_FLOORS] = { lower, upper };
  g_autoptr (GArray) cells = mw_cell_list_new ();
  const MwTerrain terrain = mw_terrain_of (level);

  for (gsize i = 0; i < mw_map_area (level); i++)
    if (layout->labels.rooms[i] == 0 && mw_tile_is_open (level->cells[i]))
      for (MwFloor floor = 0; floor < MW_N_FLOORS; floor++)
        unlabeled[floor][i] = is_on_floor (level->cells[i], floor);

  for (MwFloor floor = 0; floor < MW_N_FLOORS; floor++)
    MW_FOR_EACH_CELL (start, mw_map_bounds (level))
      if (mw_mask_take_component (unlabeled[floor], mw_map_bounds (level), start, FALSE, cells)
          && !is_incidental (layout, level, cells, floor))
        add_corridor (layout, level, unlabeled, cells, floor);

  for (guint room = 1; room <= layout->rooms->len; room++)
    find_doors (layout, &terrain, room);
}
