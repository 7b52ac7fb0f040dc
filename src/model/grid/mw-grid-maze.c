#include "mw-grid-maze.h"

#include "mw-error.h"

#include <glib/gi18n.h>

gboolean
mw_grid_check_size (const MwGridInfo *grid, MwPoint size, GError **error)
{
  if (grid->has_rings)
    return (size.y >= 1 && size.y <= MW_MAX_RINGS)
           || mw_fail (error, MW_ERROR_LIMIT, _ ("A round maze has from 1 to %d rings, not %d"),
                       MW_MAX_RINGS, size.y);

  /* The triangles of a single column would touch only in pairs. */
  if (grid == &mw_grid_triangle && size.x == 1 && size.y > 2)
    return mw_fail (error, MW_ERROR_LIMIT,
                    _ ("A triangle maze of over two rows must be at least 2 cells wide"));

  return mw_kind_check_size (grid == &mw_grid_square ? MW_KIND_MAZE : MW_KIND_GRID_MAZE, size.x,
                             size.y, error);
}

MwMap *
mw_grid_maze_new (const MwGridInfo *grid, MwPoint size)
{
  if (grid == &mw_grid_square)
    return mw_map_new_filled (MW_KIND_MAZE, size.x, size.y, MW_ALL_WALLS);
  if (grid->has_rings)
    size = MW_POINT (mw_ring_count_cells (size.y), size.y + 1);

  MwMap *maze = mw_map_new_filled (MW_KIND_GRID_MAZE, size.x, size.y,
                                   mw_grid_get_sealed_cell (grid, MW_CELL_OPEN));

  maze->properties.grid = grid;
  for (int y = 0; y < size.y && grid->has_rings; y++)
    memset (maze->cells + mw_map_index (maze, MW_POINT (mw_ring_count_cells (y), y)),
            mw_grid_get_sealed_cell (grid, MW_CELL_OUTSIDE), size.x - mw_ring_count_cells (y));

  return maze;
}

MwPoint
mw_grid_maze_get_size (const MwMap *maze)
{
  return MW_POINT (maze->width, maze->height - mw_map_get_grid (maze)->has_rings);
}

gboolean
mw_grid_check_designable (const MwMap *maze, GError **error)
{
  const int side = MW_MAX_GRID_MAZE_SIDE;

  return maze->kind == MW_KIND_GRID_MAZE || mw_map_area (maze) <= (gsize) side * side
         || mw_fail (error, MW_ERROR_LIMIT,
                     _ ("The maze is too large for this; the limit is as many cells as %d × %d"),
                     side, side);
}

MwRegion
mw_grid_find_solid_cells (const MwMap *maze)
{
  g_autofree guint8 *mask = g_malloc (mw_map_area (maze));
  int shift = mw_map_get_grid (maze)->type_shift;

  for (gsize i = 0; i < mw_map_area (maze); i++)
    mask[i] = (maze->cells[i] >> shift & MW_CELL_TYPES) == MW_CELL_SOLID;

  return mw_region_from_mask (mw_map_bounds (maze), mask);
}

static gboolean
is_in_ellipse (MwBox box, MwVector point)
{
  return mw_vector_distance (
             MW_VECTOR ((point.x - box.x) / box.width, (point.y - box.y) / box.height),
             MW_VECTOR (0.5, 0.5))
         <= 0.5;
}

MwRegion
mw_grid_find_cells_in_box (const MwMap *map, MwBox box, gboolean is_round)
{
  g_autoptr (GArray) cells = mw_cell_list_new ();

  MW_FOR_EACH_CELL_NEAR (near, map, box)
    if (is_round ? is_in_ellipse (box, near.centre) : mw_box_contains (box, near.centre))
      g_array_append_val (cells, near.cell);

  return mw_region_from_cells (cells);
}

static void
set_bit (MwMap *maze, MwPoint cell, int side, gboolean wall)
{
  mw_map_set (maze, cell, (mw_map_get (maze, cell) & ~(1 << side)) | (wall ? 1 << side : 0));
}

void
mw_grid_set_wall (MwMap *maze, MwPoint cell, int side, gboolean wall)
{
  int back;
  MwPoint next = mw_map_get_grid (maze)->get_neighbour (maze, cell, side, &back);

  if (!mw_grid_is_inner (maze, cell, side))
    return;

  if (wall)
    {
      mw_grid_remove_crossing (maze, cell);
      mw_grid_remove_crossing (maze, next);
    }
  set_bit (maze, cell, side, wall);
  set_bit (maze, next, back, wall);
}

void
mw_grid_close_passage (MwMap *maze, MwPoint cell, int side)
{
  const MwPoint ends[] = { cell, mw_grid_get_neighbour (maze, cell, side) };

  /* The passage that is to stay becomes the upper one. */
  for (guint i = 0; i < G_N_ELEMENTS (ends); i++)
    if (mw_grid_get_crossing (maze, ends[i]) != MW_NO_CROSSING)
      mw_map_set (maze, ends[i],
                  mw_side_is_vertical (side) ? MW_CROSSING_DOWN : MW_CROSSING_ACROSS);
  mw_grid_set_wall (maze, cell, side, TRUE);
}

void
mw_grid_set_all_walls (MwMap *maze, gboolean wall)
{
  MW_FOR_EACH_CELL (cell, mw_map_bounds (maze))
    for (int side = mw_grid_count_sides (maze, cell) - 1; side >= 0; side--)
      if (mw_grid_has_wall (maze, cell, side) != wall)
        mw_grid_set_wall (maze, cell, side, wall);
}

gboolean
mw_grid_can_mark (const MwMap *maze, MwMark mark)
{
  if (mark.type == MW_MARK_DOOR)
    return mw_grid_faces_outside (maze, mark.cell, mark.side);

  return mark.type == MW_MARK_CELL && mw_grid_is_open (maze, mark.cell)
         && mw_grid_get_crossing (maze, mark.cell) == MW_NO_CROSSING;
}

void
mw_grid_set_mark (MwMap *maze, MwRole role, MwMark mark)
{
  g_return_if_fail (mark.type == MW_MARK_NONE || mw_grid_can_mark (maze, mark));

  MwRole owner;

  if (mark.type == MW_MARK_DOOR)
    {
      if (mw_maze_find_mark (maze, mark, &owner))
        maze->properties.marks[owner] = MW_NO_MARK;
      set_bit (maze, mark.cell, mark.side, TRUE);
    }
  maze->properties.marks[role] = mark;
}

static void
normalize_marks (MwMap *maze)
{
  for (MwMark *mark = maze->properties.marks; mark < maze->properties.marks + MW_N_ROLES; mark++)
    if (mark->type != MW_MARK_NONE && !mw_grid_can_mark (maze, *mark))
      *mark = mw_grid_can_mark (maze, MW_CELL_MARK (mark->cell)) ? MW_CELL_MARK (mark->cell)
                                                                 : MW_NO_MARK;
}

void
mw_grid_set_cell_type (MwMap *maze, MwPoint cell, MwCellType type)
{
  if (mw_grid_get_cell_type (maze, cell) == type || mw_grid_count_sides (maze, cell) == 0)
    return;

  for (int side = 0; side < mw_grid_count_sides (maze, cell); side++)
    mw_grid_set_wall (maze, cell, side, TRUE);
  mw_map_set (maze, cell, mw_grid_get_sealed_cell (mw_map_get_grid (maze), type));
  normalize_marks (maze);
}

/* Returns the byte of @cell with a wall wherever its neighbour has one, or none can be missing. */
static guint8
mend_cell (const MwMap *maze, MwPoint cell)
{
  const MwGridInfo *grid = maze->properties.grid;
  int sides = mw_grid_count_sides (maze, cell), back;
  MwCellType type = sides > 0 ? mw_grid_get_cell_type (maze, cell) : MW_CELL_OUTSIDE;
  guint8 byte = mw_grid_get_sealed_cell (grid, type == MW_CELL_TYPES ? MW_CELL_SOLID : type);

  for (int side = 0; side < sides && type == MW_CELL_OPEN; side++)
    {
      MwPoint next = grid->get_neighbour (maze, cell, side, &back);

      if (mw_grid_is_open (maze, next) && !mw_grid_has_wall (maze, cell, side)
          && !mw_grid_has_wall (maze, next, back))
        byte &= ~(1 << side);
    }

  MwCrossing crossing = mw_grid_get_crossing (maze, cell);

  return byte == 0 && (crossing == MW_CROSSING_ACROSS || crossing == MW_CROSSING_DOWN)
                 && mw_grid_can_cross (maze, cell)
             ? crossing
             : byte;
}

static void
normalize (MwMap *maze)
{
  MW_FOR_EACH_CELL (cell, mw_map_bounds (maze))
    mw_map_set (maze, cell, mend_cell (maze, cell));
  normalize_marks (maze);
}

/* It has no clip functions, since a piece of it would fit in few other places. */
const MwKindInfo mw_grid_maze_kind = {
  .name = "grid-maze",
  .noun = N_ ("a maze whose grid is not the square one"),
  .title = N_ ("Maze"),
  .plural = N_ ("Mazes"),
  .untitled = N_ ("Untitled Maze"),
  .size_format = N_ ("A maze of %d × %d cells"),
  .max_side = MW_MAX_GRID_MAZE_SIDE,
  .cell_bits = 0xff,
  .has_marks = TRUE,
  .normalize = normalize,
};
