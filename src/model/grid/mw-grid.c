#include "mw-grid.h"

#include <glib/gi18n.h>
#include <math.h>

#define MAX_MEASURED_CELLS 16384

const MwGridInfo *const mw_grids[] = { &mw_grid_square, &mw_grid_hexagon, &mw_grid_triangle,
                                       &mw_grid_round,  &mw_grid_weave,   NULL };

const MwGridInfo *
mw_grid_find (const char *name)
{
  for (int i = 0; mw_grids[i] != NULL; i++)
    if (g_strcmp0 (mw_grids[i]->name, name) == 0)
      return mw_grids[i];

  return NULL;
}

MwRect
mw_map_get_footprint (const MwMap *map)
{
  MwVector extent = mw_map_get_extent (map);

  return MW_RECT (0, 0, (int) ceil (extent.x), (int) ceil (extent.y));
}

MwRect
mw_map_get_footprint_of (const MwMap *map, MwRect cells)
{
  MwRect squares = { 0 };

  if (mw_map_get_grid (map)->max_sides == MW_N_SIDES)
    return cells;
  if (mw_rect_area (cells) > MAX_MEASURED_CELLS)
    return mw_map_get_footprint (map);

  MW_FOR_EACH_CELL (cell, cells)
    if (mw_grid_count_sides (map, cell) > 0)
      squares = mw_rect_union (
          squares, mw_rect_around (mw_vector_to_cell (mw_map_get_centre (map, cell)), 0));

  return squares;
}

MwPoint
mw_map_clamp_cell (const MwMap *map, MwPoint cell)
{
  cell = mw_rect_clamp (mw_map_bounds (map), cell);
  return MW_POINT (MIN (cell.x, mw_grid_count_cells_in_row (map, cell.y) - 1), cell.y);
}

const char *
mw_map_get_noun (const MwMap *map)
{
  return map->properties.grid != NULL ? map->properties.grid->noun : mw_map_get_info (map)->noun;
}

char *
mw_map_describe_size (const MwMap *map)
{
  int rings = map->height - 1;

  return mw_map_get_grid (map)->has_rings
             ? g_strdup_printf (ngettext ("%d ring", "%d rings", rings), rings)
             : g_strdup_printf ("%d × %d", map->width, map->height);
}

gboolean
mw_grid_is_inner (const MwMap *maze, MwPoint cell, int side)
{
  return mw_grid_is_open (maze, cell)
         && mw_grid_is_open (maze, mw_grid_get_neighbour (maze, cell, side));
}

gboolean
mw_grid_faces_outside (const MwMap *maze, MwPoint cell, int side)
{
  return mw_grid_is_open (maze, cell) && side >= 0 && side < mw_grid_count_sides (maze, cell)
         && mw_grid_get_cell_type (maze, mw_grid_get_neighbour (maze, cell, side))
                == MW_CELL_OUTSIDE;
}

gboolean
mw_grid_shows_wall (const MwMap *maze, MwPoint cell, int side)
{
  MwRole role;

  return mw_grid_has_wall (maze, cell, side)
         && mw_grid_get_cell_type (maze, cell) != MW_CELL_OUTSIDE
         && !mw_maze_find_mark (maze, MW_DOOR_MARK (cell, side), &role);
}

MwVector
mw_grid_get_side_middle (const MwMap *maze, MwPoint cell, int side)
{
  MwVector points[MW_MAX_SIDE_POINTS];
  int count = mw_map_get_grid (maze)->get_side (maze, cell, side, points);

  return mw_vector_mix (points[(count - 1) / 2], points[count / 2], 0.5);
}

MwVector
mw_grid_get_side_normal (const MwMap *maze, MwPoint cell, int side)
{
  MwVector points[MW_MAX_SIDE_POINTS];
  int last = mw_map_get_grid (maze)->get_side (maze, cell, side, points) - 1;
  double length = mw_vector_distance (points[0], points[last]);

  return MW_VECTOR ((points[last].y - points[0].y) / length,
                    (points[0].x - points[last].x) / length);
}

MwVector
mw_grid_get_mark_position (const MwMap *maze, MwMark mark)
{
  return mark.type == MW_MARK_DOOR ? mw_grid_get_side_middle (maze, mark.cell, mark.side)
                                   : mw_map_get_centre (maze, mark.cell);
}

int
mw_grid_get_outline (const MwMap *maze, MwPoint cell, MwVector *points)
{
  int count = 0;

  /* The last point of each side is the first of the next. */
  for (int side = 0; side < mw_grid_count_sides (maze, cell); side++)
    count += mw_map_get_grid (maze)->get_side (maze, cell, side, points + count) - 1;

  return count;
}

/* The farther a cell is from the box, the more of the cells after it in its row can be skipped. */
gboolean
mw_grid_iter_next (MwGridIter *iter)
{
  const MwMap *maze = iter->maze;
  const MwGridInfo *grid = mw_map_get_grid (maze);
  const MwBox *box = &iter->box;

  for (iter->cell.x++; iter->cell.y < maze->height; iter->cell = MW_POINT (0, iter->cell.y + 1))
    while (iter->cell.x < maze->width && grid->count_sides (maze, iter->cell) > 0)
      {
        MwVector at = iter->centre = grid->get_centre (maze, iter->cell);
        double across = MAX (box->x - at.x, at.x - box->x - box->width);
        double down = MAX (box->y - at.y, at.y - box->y - box->height);
        double distance = MAX (across, down);

        if (distance <= MW_CELL_REACH)
          return TRUE;
        if (!grid->has_rings && down > MW_CELL_REACH + 1)
          break;
        iter->cell.x += (int) MIN (distance / MW_CELL_REACH, maze->width);
      }

  return FALSE;
}
