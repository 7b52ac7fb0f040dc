#include "mw-maze-repairs.h"

#include "mw-components.h"
#include "mw-maze-route.h"
#include "mw-tunnels.h"

/* Up to this area, every pair of cells is tried. */
#define MAX_EXACT_AREA 2500
#define SWEEPS 3

gboolean
mw_repair_connect (MwMap *maze, MwProgress *progress, GError **error)
{
  g_autoptr (MwComponents) components = mw_components_new_for_maze (maze);

  return mw_components_connect (components, maze, mw_map_bounds (maze), NULL, &(MwRandom){ 1 },
                                progress, error)
         && mw_maze_dig_tunnels (maze, FALSE, progress, error);
}

gboolean
mw_repair_remove_loops (MwMap *maze, MwProgress *progress, GError **error)
{
  g_autoptr (MwMap) before = mw_map_copy (maze);
  g_autofree char *route = mw_maze_solve (maze);
  MwPoint cell = mw_maze_get_mark (maze, MW_START).cell;

  mw_maze_build_walls (maze, mw_map_bounds (maze));
  for (const char *move = route; move != NULL && *move != '\0'; move++)
    {
      mw_maze_set_wall (maze, cell, mw_side_from_letter (*move), FALSE);
      cell = mw_point_step (cell, mw_side_from_letter (*move));
    }

  g_autoptr (MwComponents) components = mw_components_new_for_maze (maze);

  return mw_components_connect (components, maze, mw_map_bounds (maze), before, &(MwRandom){ 1 },
                                progress, error);
}

gboolean
mw_repair_close_border (MwMap *maze, MwProgress *progress, GError **error)
{
  mw_maze_close_border (maze);
  return TRUE;
}

typedef struct
{
  const MwMap *maze;
  gboolean doors;
  MwPoint ends[MW_N_ROLES];
  gint64 length;
} Search;

static gboolean
may_be_marked (const Search *search, MwPoint cell)
{
  for (MwSide side = 0; side < MW_N_SIDES && search->doors; side++)
    if (mw_maze_faces_outside (search->maze, cell, side))
      return TRUE;

  return !search->doors && mw_maze_is_open (search->maze, cell);
}

/* Moves @cell to the candidate that is farthest from it. */
static gboolean
sweep (Search *search, MwPoint *cell, MwProgress *progress, GError **error)
{
  g_autofree guint32 *distances = mw_maze_get_distances (search->maze, *cell, progress, error);
  MwPoint from = *cell;
  gint64 longest = -1;

  if (distances == NULL)
    return FALSE;

  MW_FOR_EACH_CELL (other, mw_map_bounds (search->maze))
    {
      guint32 distance = distances[mw_map_index (search->maze, other)];

      if (distance != MW_UNREACHED && distance > longest && may_be_marked (search, other))
        {
          longest = distance;
          *cell = other;
        }
    }

  if (longest > search->length && may_be_marked (search, from))
    *search = (Search){ search->maze, search->doors, { from, *cell }, longest };

  return TRUE;
}

static MwMark
make_mark (const Search *search, MwRole role)
{
  for (int turn = 0; search->doors && turn < MW_N_SIDES; turn++)
    {
      MwSide side = ((role == MW_START ? MW_SIDE_LEFT : MW_SIDE_RIGHT) + turn) % MW_N_SIDES;

      if (mw_maze_faces_outside (search->maze, search->ends[role], side))
        return MW_DOOR_MARK (search->ends[role], side);
    }

  return MW_CELL_MARK (search->ends[role]);
}

/* Returns the start, or else the end, or else a cell of the largest region. */
static MwPoint
find_origin (const MwMap *maze)
{
  for (MwRole role = 0; role < MW_N_ROLES; role++)
    if (mw_maze_get_mark (maze, role).type != MW_MARK_NONE)
      return mw_maze_get_mark (maze, role).cell;

  g_autoptr (MwComponents) components = mw_components_new_for_maze (maze);
  guint best = 0;

  for (guint i = 1; i < mw_map_area (maze); i++)
    if (mw_components_get_size (components, i) > mw_components_get_size (components, best))
      best = i;

  return mw_map_point (maze, best);
}

gboolean
mw_repair_spread_marks (MwMap *maze, MwProgress *progress, GError **error)
{
  Search search = { maze, mw_maze_get_mark (maze, MW_START).type == MW_MARK_DOOR
                              && mw_maze_get_mark (maze, MW_END).type == MW_MARK_DOOR };
  gboolean exact = mw_map_area (maze) <= MAX_EXACT_AREA;
  MwPoint cell = find_origin (maze);

  for (guint i = 0; i < (exact ? mw_map_area (maze) : SWEEPS); i++)
    {
      cell = exact ? mw_map_point (maze, i) : cell;
      if (!sweep (&search, &cell, progress, error))
        return FALSE;
    }

  for (MwRole role = 0; role < MW_N_ROLES && search.length > 0; role++)
    mw_maze_set_mark (maze, role, make_mark (&search, role));

  return TRUE;
}

gboolean
mw_repair_place_missing_mark (MwMap *maze, MwProgress *progress, GError **error)
{
  MwRole missing = mw_maze_get_mark (maze, MW_START).type == MW_MARK_NONE ? MW_START : MW_END;
  MwMazeStats stats;
  g_autofree guint32 *distances = mw_maze_survey (maze, &stats, progress, error);
  guint32 longest = 0;
  guint farthest = 0;

  for (guint i = 0; distances != NULL && i < mw_map_area (maze); i++)
    if (distances[i] != MW_UNREACHED && distances[i] > longest)
      {
        longest = distances[i];
        farthest = i;
      }

  if (longest > 0)
    mw_maze_set_mark (maze, missing,
                      (MwMark){ MW_MARK_CELL, .cell = mw_map_point (maze, farthest) });
  return distances != NULL;
}
