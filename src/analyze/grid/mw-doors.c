#include "mw-doors.h"

#include "mw-maze-repairs.h"

/* Of places that are equally near, the first is taken, whatever their last bits are. */
#define TOLERANCE 1e-6

typedef struct
{
  const MwMap *maze;
  MwVector target;
  MwMark best;
  double distance;
} Nearest;

static void
offer (Nearest *nearest, MwMark mark)
{
  if (!mw_grid_can_mark (nearest->maze, mark) || mw_maze_is_marked (nearest->maze, mark.cell))
    return;

  double distance =
      mw_vector_distance (mw_grid_get_mark_position (nearest->maze, mark), nearest->target);

  if (distance < nearest->distance - TOLERANCE)
    {
      nearest->best = mark;
      nearest->distance = distance;
    }
}

/* Without outside cells, only the first and last cells of a row can have a door. */
static MwMark
find_nearest_door (const MwMap *maze, MwVector target)
{
  const MwGridInfo *grid = mw_map_get_grid (maze);
  Nearest nearest = { maze, target, MW_NO_MARK, G_MAXDOUBLE };
  gboolean has_outside = FALSE;

  for (int y = 0; y < maze->height && !has_outside; y++)
    has_outside = memchr (maze->cells + mw_map_index (maze, MW_POINT (0, y)),
                          mw_grid_get_sealed_cell (grid, MW_CELL_OUTSIDE),
                          mw_grid_count_cells_in_row (maze, y))
                  != NULL;

  for (int y = 0; y < maze->height; y++)
    {
      gboolean is_whole = has_outside || y == 0 || y == maze->height - 1;

      for (int x = 0; x < maze->width; x += is_whole ? 1 : MAX (maze->width - 1, 1))
        for (int side = 0; side < mw_grid_count_sides (maze, MW_POINT (x, y)); side++)
          offer (&nearest, MW_DOOR_MARK (MW_POINT (x, y), side));
    }

  return nearest.best;
}

static MwMark
find_nearest_cell (const MwMap *maze, MwVector target)
{
  Nearest nearest = { maze, target, MW_NO_MARK, G_MAXDOUBLE };

  MW_FOR_EACH_CELL_NEAR (at, maze, ((MwBox){ target.x, target.y }))
    offer (&nearest, MW_CELL_MARK (at.cell));
  if (nearest.best.type == MW_MARK_NONE)
    MW_FOR_EACH_CELL (cell, mw_map_bounds (maze))
      offer (&nearest, MW_CELL_MARK (cell));

  return nearest.best;
}

/* In a maze of one cell, the end has to share the cell of the start. */
static void
place (MwMap *maze, MwRole role, MwMark mark, MwVector target)
{
  if (mark.type == MW_MARK_NONE)
    mark = find_nearest_cell (maze, target);
  if (mark.type == MW_MARK_NONE && mw_maze_get_mark (maze, !role).type != MW_MARK_NONE)
    mark = MW_CELL_MARK (mw_maze_get_mark (maze, !role).cell);

  mw_grid_set_mark (maze, role, mark);
}

void
mw_grid_place_doors_near (MwMap *maze, const MwVector targets[MW_N_ROLES])
{
  for (MwRole role = 0; role < MW_N_ROLES; role++)
    mw_grid_set_mark (maze, role, MW_NO_MARK);
  for (MwRole role = 0; role < MW_N_ROLES; role++)
    place (maze, role, find_nearest_door (maze, targets[role]), targets[role]);
}

MwMark
mw_grid_find_door (const MwMap *maze, MwSide side, int offset)
{
  MwPoint cell = mw_maze_door_at (maze, side, offset).cell;
  MwPoint outwards = mw_point_step (MW_POINT (0, 0), side);
  MwMark best = MW_NO_MARK;
  double most = -1;

  while (mw_map_contains (maze, cell) && mw_grid_get_cell_type (maze, cell) == MW_CELL_OUTSIDE)
    cell = mw_point_step (cell, mw_side_opposite (side));

  for (int i = 0; i < mw_grid_count_sides (maze, cell); i++)
    {
      MwVector normal = mw_grid_get_side_normal (maze, cell, i);
      double agreement = normal.x * outwards.x + normal.y * outwards.y;

      if (mw_grid_faces_outside (maze, cell, i) && agreement > most + TOLERANCE)
        {
          best = MW_DOOR_MARK (cell, i);
          most = agreement;
        }
    }

  return best;
}

/* The targets lie a little towards the sides, so that a corner cell opens sideways. */
gboolean
mw_doors_at_corners (MwMap *maze, MwProgress *progress, GError **error)
{
  MwVector extent = mw_map_get_extent (maze);

  mw_grid_place_doors_near (maze, (MwVector[]){ { 0, 0.3 }, { extent.x, extent.y - 0.3 } });
  return TRUE;
}

gboolean
mw_doors_at_top_and_bottom (MwMap *maze, MwProgress *progress, GError **error)
{
  MwVector extent = mw_map_get_extent (maze);

  mw_grid_place_doors_near (
      maze, (MwVector[]){ { extent.x / 2 + 0.01, 0 }, { extent.x / 2 - 0.01, extent.y } });
  return TRUE;
}

gboolean
mw_doors_to_centre (MwMap *maze, MwProgress *progress, GError **error)
{
  MwVector extent = mw_map_get_extent (maze);

  mw_doors_at_top_and_bottom (maze, progress, error);
  mw_grid_set_mark (maze, MW_END, MW_NO_MARK);
  place (maze, MW_END, MW_NO_MARK, MW_VECTOR (extent.x / 2, extent.y / 2));
  return TRUE;
}

gboolean
mw_doors_farthest_apart (MwMap *maze, MwProgress *progress, GError **error)
{
  return mw_doors_at_corners (maze, progress, error)
         && mw_repair_spread_marks (maze, progress, error);
}
