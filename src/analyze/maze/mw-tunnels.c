/* All parts of the maze spread into the closed cells at once. A tunnel is dug where two meet. */

#include "mw-tunnels.h"

#include "mw-components.h"

/* A closed cell has this in back_sides until it is reached, and then the side that leads back. */
#define UNREACHED MW_N_SIDES

typedef struct
{
  MwMap *maze;
  gboolean keeps_walls;
  gboolean is_tiled;
  MwComponents *parts;
  guint8 *back_sides;
  guint32 *queue;
  gsize length;
} Digging;

static void
open_cell (const Digging *digging, MwPoint cell)
{
  if (digging->is_tiled)
    mw_maze_dig (digging->maze, cell);
  else
    mw_maze_set_cell_type (digging->maze, cell, MW_CELL_OPEN);
}

/* Digs from @cell back to the part that reached it. */
static void
dig_back (const Digging *digging, MwPoint cell)
{
  MwMap *maze = digging->maze;
  gboolean is_new = !mw_maze_is_open (maze, cell);

  open_cell (digging, cell);
  while (is_new)
    {
      MwSide side = digging->back_sides[mw_map_index (maze, cell)];
      MwPoint next = mw_point_step (cell, side);

      is_new = !mw_maze_is_open (maze, next);
      open_cell (digging, next);
      mw_maze_set_wall (maze, cell, side, digging->keeps_walls);
      cell = next;
    }
}

static void
spread (Digging *digging, MwPoint cell, MwSide side)
{
  MwMap *maze = digging->maze;
  MwPoint next = mw_point_step (cell, side);
  guint index = mw_map_index (maze, next);

  if (!mw_components_join (digging->parts, mw_map_index (maze, cell), index))
    return;

  if (digging->back_sides[index] == UNREACHED)
    {
      digging->back_sides[index] = mw_side_opposite (side);
      digging->queue[digging->length++] = index;
    }
  else
    {
      dig_back (digging, cell);
      dig_back (digging, next);
      mw_maze_set_wall (maze, cell, side, digging->keeps_walls);
    }
}

gboolean
mw_maze_dig_tunnels (MwMap *maze, gboolean keeps_walls, MwProgress *progress, GError **error)
{
  gsize area = mw_map_area (maze);

  if (mw_maze_is_all_open (maze))
    return TRUE;

  g_autoptr (MwComponents) parts = mw_components_new (area);
  g_autofree guint8 *back_sides = mw_malloc_cells_filled (area, UNREACHED);
  g_autofree guint32 *queue = mw_malloc_cells (area * sizeof (guint32));
  gboolean is_tiled = !keeps_walls && mw_maze_is_tiled (maze);
  Digging digging = { maze, keeps_walls, is_tiled, parts, back_sides, queue };

  for (guint i = 0; i < area; i++)
    if (maze->cells[i] <= MW_ALL_WALLS)
      {
        digging.back_sides[i] = 0;
        digging.queue[digging.length++] = i;
      }

  MW_FOR_EACH_CELL (cell, mw_map_bounds (maze))
    for (MwSide side = MW_SIDE_RIGHT; side <= MW_SIDE_BOTTOM; side++)
      if (mw_maze_is_inner (maze, cell, side))
        mw_components_join (digging.parts, mw_map_index (maze, cell),
                            mw_map_index (maze, mw_point_step (cell, side)));

  for (gsize done = 0; done < digging.length; done++)
    {
      MwPoint cell = mw_map_point (maze, digging.queue[done]);

      if (!mw_progress_tick (progress, done, area, error))
        return FALSE;

      for (MwSide side = 0; side < MW_N_SIDES; side++)
        if (!mw_maze_is_outer (maze, cell, side))
          spread (&digging, cell, side);
    }

  return TRUE;
}
