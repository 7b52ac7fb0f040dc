/* Builds the maze that a sampler has found on a grid. */

#include "mw-pixel-grid.h"
#include "mw-components.h"

/* Builds the right and the bottom wall if they lie off the picture, and returns whether they do. */
static gboolean
close_open_end (const MwPixelGrid *grid, MwPointGrid *points)
{
  int walls = 0;

  for (int y = 1; y < points->height; y += 2)
    walls += *mw_points_get (points, MW_POINT (points->width - 1, y)) == MW_LATTICE_WALL;
  if (walls > 0 || grid->x.first + grid->x.cells * grid->x.pitch < grid->ink->size.x - 0.25)
    return FALSE;

  for (int y = 0; y < points->height; y++)
    *mw_points_get (points, MW_POINT (points->width - 1, y)) = MW_LATTICE_WALL;
  memset (mw_points_get (points, MW_POINT (0, points->height - 1)), MW_LATTICE_WALL, points->width);
  return TRUE;
}

/* Thin lines may stop short of a post, or be too faint there. */
static void
add_posts (MwPointGrid *points)
{
  MwRect bounds = { 0, 0, points->width, points->height };

  MW_FOR_EACH_CELL (point, bounds)
    if (mw_lattice_is_wall (point) && *mw_points_get (points, point) == MW_LATTICE_WALL)
      for (MwSide side = point.x % 2; side < MW_N_SIDES; side += 2)
        *mw_points_get (points, mw_point_step (point, side)) = MW_LATTICE_WALL;
}

/* The doors of a shaped maze join it to the space around it. That space lacks posts, and reaches up
 * to the marked cells. This closes the doors with their marks, so that the shape can be found. */
static void
close_doors_of_shape (MwPointGrid *points, const MwMap *maze)
{
  g_autoptr (MwMap) cut = mw_map_copy (maze);

  for (MwRole role = 0; role < MW_N_ROLES; role++)
    mw_maze_set_cell_type (cut, mw_maze_get_mark (maze, role).cell, MW_CELL_SOLID);

  g_autoptr (MwComponents) regions = mw_components_new_for_maze (cut);
  g_autofree guint8 *is_outside = g_malloc0 (mw_map_area (cut));

  for (int i = 0; i < mw_maze_count_outer_walls (cut); i++)
    {
      MwMark wall = mw_maze_get_outer_wall (cut, i);

      is_outside[mw_components_find (regions, mw_map_index (cut, wall.cell))] |=
          !mw_maze_has_wall (cut, wall.cell, wall.side);
    }

  for (MwRole role = 0; role < MW_N_ROLES; role++)
    for (MwSide side = 0; side < MW_N_SIDES; side++)
      {
        MwPoint cell = mw_maze_get_mark (maze, role).cell, next = mw_point_step (cell, side);

        if (!mw_maze_has_wall (maze, cell, side)
            && (!mw_map_contains (maze, next)
                || is_outside[mw_components_find (regions, mw_map_index (maze, next))]))
          {
            *mw_points_get (points, mw_lattice_from_cell (cell)) = MW_LATTICE_OPEN;
            *mw_points_get (points, mw_point_step (mw_lattice_from_cell (cell), side)) =
                MW_LATTICE_START + role;
          }
      }
}

static MwMap *
build_lattice (MwPointGrid *points)
{
  MwFlaw flaw;
  g_autoptr (MwMap) maze = mw_points_read_lattice (points, FALSE, &flaw);

  if (mw_maze_count_marks (maze) == MW_N_ROLES && mw_maze_count_holes (maze) > MW_MAX_STRAY_PLACES)
    {
      close_doors_of_shape (points, maze);
      mw_map_free (maze);
      maze = mw_points_read_lattice (points, TRUE, &flaw);
    }

  for (MwRole role = 0; role < MW_N_ROLES; role++)
    if (mw_maze_get_mark (maze, role).type == MW_MARK_CELL)
      mw_maze_mark_cell_or_gap (maze, role, mw_maze_get_mark (maze, role).cell);

  return flaw.type <= MW_FLAW_FEW_POSTS ? g_steal_pointer (&maze) : NULL;
}

/* Tiles are a lattice if they can be. A mark on a post shows that the colours are the wrong way
 * round, and that this is the lattice of the passages. */
static void
build_tiles (const MwPointGrid *points, gboolean may_be_lattice, MwPixelReading *reading)
{
  MwFlaw flaw = { MW_FLAW_WALL_IN_CELL };
  g_autoptr (MwMap) lattice = may_be_lattice && (points->width & points->height & 1) != 0
                                  ? mw_points_read_lattice (points, FALSE, &flaw)
                                  : NULL;

  reading->is_tiled = flaw.type != MW_FLAW_NONE;
  if (flaw.type != MW_FLAW_STRAY_MARK || mw_lattice_is_wall (flaw.point))
    reading->maze = reading->is_tiled ? mw_points_read_tiles (points) : g_steal_pointer (&lattice);
}

MwPixelReading
mw_pixel_grid_read (const MwPixelGrid *grid)
{
  gboolean has_tiles = grid->x.line == 0;
  g_auto (MwSampler) sampler = { 0 };
  MwPixelReading reading = { 0 };

  if (!mw_sampler_init (&sampler, grid))
    return reading;

  reading.is_open_ended = !has_tiles && close_open_end (grid, &sampler.points);
  if (!has_tiles && 2 * grid->x.line != grid->x.pitch)
    add_posts (&sampler.points);
  if (!mw_sampler_explains_ink (&sampler))
    return reading;

  mw_sampler_find_marks (&sampler, &reading);
  if (has_tiles)
    build_tiles (&sampler.points, !grid->is_chosen, &reading);
  else
    reading.maze = build_lattice (&sampler.points);

  return reading;
}
