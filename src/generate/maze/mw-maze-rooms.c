#include "mw-maze-generator.h"

#include <math.h>

#define MIN_SIDE 2
#define MAX_SIDE 8

/* A room needs corridor cells all around it, so that it cuts nothing off. */
static gboolean
fits (const MwMap *maze, const guint8 *is_corridor, MwRect room)
{
  MW_FOR_EACH_CELL (cell, mw_rect_grow (room, 1))
    if (!mw_maze_is_open (maze, cell) || !is_corridor[mw_map_index (maze, cell)])
      return FALSE;

  return TRUE;
}

static void
open_room (MwRandom *random, MwMap *maze, guint8 *is_corridor, MwRect room)
{
  MwSide door = mw_random_below (random, MW_N_SIDES);

  MW_FOR_EACH_CELL (cell, room)
    {
      is_corridor[mw_map_index (maze, cell)] = FALSE;
      for (MwSide side = MW_SIDE_RIGHT; side <= MW_SIDE_BOTTOM; side++)
        if (mw_rect_contains (room, mw_point_step (cell, side)))
          mw_carve (maze, cell, side);
    }

  for (int doors = mw_random_between (random, 1, 2); doors > 0;
       doors--, door = mw_side_opposite (door))
    {
      MwPoint cell = mw_random_cell (random, room);

      while (mw_rect_contains (room, mw_point_step (cell, door)))
        cell = mw_point_step (cell, door);
      mw_carve (maze, cell, door);
    }
}

gboolean
mw_add_rooms (MwGeneration *generation, MwMap *maze, MwRegion *rest, GError **error)
{
  MwRandom *random = &generation->random;
  int wanted = mw_options_get_integer (generation->options, "rooms"), made = 0;
  guint32 index;

  *rest = MW_REGION (mw_map_bounds (maze));
  if (wanted == 0)
    return TRUE;

  g_autofree guint8 *is_corridor = mw_malloc_cells_filled (mw_map_area (maze), TRUE);
  int roomy = (int) sqrt ((double) mw_maze_count_cells (maze, MW_CELL_OPEN) / wanted) / 2;

  for (int largest = CLAMP (roomy, MIN_SIDE, MAX_SIDE); largest >= MIN_SIDE && made < wanted;
       largest--)
    for (MwShuffle corners = mw_shuffle_begin (random, mw_map_area (maze));
         made < wanted && mw_shuffle_next (&corners, &index);)
      {
        MwPoint corner = mw_map_point (maze, index);
        MwRect room = { corner.x, corner.y };

        room.width = mw_random_between (random, largest / 2 + 1, largest);
        room.height = mw_random_between (random, largest / 2 + 1, largest);
        if (fits (maze, is_corridor, room))
          {
            open_room (random, maze, is_corridor, room);
            made++;
          }
      }

  *rest = mw_region_from_mask (mw_map_bounds (maze), is_corridor);
  return made == wanted
         || mw_options_fail (generation->options, "rooms", error,
                             _ ("There is only space for %d in this maze"), made);
}
