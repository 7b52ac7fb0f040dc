/* This file fits shapes and hidden pictures to a maze on any grid. */

#include "mw-graph-connect.h"
#include "mw-grid-maze.h"
#include "mw-maze-generator.h"
#include "mw-shape.h"

#define DEFAULT_SIDE 31
#define FITTED_SIDE 60    /* A mask of more than twice this is scaled down to it. */
#define PIXELS_PER_CELL 4 /* of letters, unless a size is given */
/* Hidden letters fill the maze, but are stretched by no more than this. */
#define MAX_STRETCH 1.6

/* Returns the size in square cells that a shape has if none is given. @mask is NULL for a built-in
 * one. */
static MwVector
get_natural_size (const MwMap *mask, gboolean is_letters)
{
  if (mask == NULL)
    return MW_VECTOR (DEFAULT_SIDE, DEFAULT_SIDE);

  double longer = MAX (mask->width, mask->height);
  double scale = is_letters                 ? 1.0 / PIXELS_PER_CELL
                 : longer > 2 * FITTED_SIDE ? FITTED_SIDE / longer
                                            : 1;

  return MW_VECTOR (mask->width * scale, mask->height * scale);
}

gboolean
mw_shape_choose_size (MwOptions *options, const MwMap *mask, const MwMap *picture, MwPoint size,
                      GError **error)
{
  const MwGridInfo *grid = mw_options_get_grid (options);
  gboolean has_shape = !grid->has_rings && !mw_options_is (options, "shape", "rectangle");
  g_auto (MwLetters) letters = { 0 };

  if (mw_options_find (options, "width") == NULL
      || !(has_shape || mw_options_hide_picture (options)))
    return TRUE;
  if (has_shape ? !mw_shape_find_mask (options, &mw_option_shape, &mw_option_shape_text, &mask,
                                       &letters, error)
                : !mw_shape_find_mask (options, &mw_option_solution_shape, &mw_option_solution_text,
                                       &picture, &letters, error))
    return FALSE;

  const MwMap *fitted = has_shape ? mask : picture;
  MwVector natural = get_natural_size (fitted, letters.mask != NULL);
  MwVector aspect = fitted != NULL ? MW_VECTOR (fitted->width, fitted->height) : natural;

  aspect = MW_VECTOR (aspect.x / grid->pitch.x, aspect.y / grid->pitch.y);
  if (grid->has_rings)
    size.y = size.y > 0 ? size.y : (int) ceil (mw_vector_length (natural) / 2);
  else if (size.x <= 0 && size.y <= 0)
    size =
        MW_POINT ((int) round (natural.x / grid->pitch.x), (int) round (natural.y / grid->pitch.y));
  else if (size.x <= 0)
    size.x = (int) round (aspect.x * (size.y / aspect.y));
  else if (size.y <= 0)
    size.y = (int) round (aspect.y * (size.x / aspect.x));

  size = MW_POINT (MAX (size.x, 1), MAX (size.y, 1));
  if (!grid->has_rings)
    mw_options_set_integer (options, "width", size.x);
  mw_options_set_integer (options, grid->has_rings ? "rings" : "height", size.y);
  return mw_grid_check_size (grid, size, error);
}

/* Returns the type of the pixel under the centre of @cell, if @mask is stretched over @box. */
static MwCellType
sample_mask (const MwMap *mask, MwBox box, const MwMap *maze, MwPoint cell)
{
  MwVector centre = mw_map_get_centre (maze, cell);

  return mw_maze_get_cell_type (
      mask, mw_vector_to_cell (MW_VECTOR ((centre.x - box.x) * mask->width / box.width,
                                          (centre.y - box.y) * mask->height / box.height)));
}

gboolean
mw_shape_cut_grid_maze (MwGeneration *generation, MwMap *maze, GError **error)
{
  const char *name = mw_options_get_text (generation->options, "shape");
  const MwGridInfo *grid = mw_map_get_grid (maze);
  MwVector extent = mw_map_get_extent (maze);
  const MwMap *mask = generation->mask;
  g_auto (MwLetters) letters = { 0 };
  gsize count = 0;

  if (grid->has_rings || g_str_equal (name, "rectangle"))
    return TRUE;
  if (!mw_shape_find_mask (generation->options, &mw_option_shape, &mw_option_shape_text, &mask,
                           &letters, error))
    return FALSE;

  MW_FOR_EACH_CELL (cell, mw_map_bounds (maze))
    {
      MwVector centre = mw_map_get_centre (maze, cell);
      MwCellType type = MW_CELL_OPEN;

      if (mask != NULL)
        type = sample_mask (mask, (MwBox){ 0, 0, extent.x, extent.y }, maze, cell);
      else if (!mw_shape_covers (name, 2 * centre.x / extent.x - 1, 2 * centre.y / extent.y - 1))
        type = MW_CELL_OUTSIDE;

      maze->cells[mw_map_index (maze, cell)] = mw_grid_get_sealed_cell (grid, type);
      count += type == MW_CELL_OPEN;
    }

  if (letters.mask != NULL)
    mw_letters_join (&letters, maze);
  return mw_shape_check_cells (maze, count, error)
         && mw_grid_bridge_parts (maze, generation->progress, error);
}

/* Returns the part of @maze that a picture is stretched over. In a round maze, that is the largest
 * box of the picture's proportions. */
static MwBox
place_picture (const MwMap *maze, const MwMap *mask, gboolean is_letters)
{
  MwVector extent = mw_map_get_extent (maze), size = extent;
  double aspect = (double) mask->width / mask->height;

  if (mw_map_get_grid (maze)->has_rings)
    {
      size.y = extent.y / sqrt (1 + aspect * aspect);
      size.x = size.y * aspect;
    }
  else if (is_letters)
    size = MW_VECTOR (MIN (extent.x, extent.y * aspect * MAX_STRETCH),
                      MIN (extent.y, extent.x / aspect * MAX_STRETCH));

  return (MwBox){ (extent.x - size.x) / 2, (extent.y - size.y) / 2, size.x, size.y };
}

guint8 *
mw_shape_find_picture (const MwGeneration *generation, const MwMap *maze, GError **error)
{
  const MwMap *mask = generation->picture;
  g_auto (MwLetters) letters = { 0 };

  if (!mw_shape_find_mask (generation->options, &mw_option_solution_shape, &mw_option_solution_text,
                           &mask, &letters, error))
    return NULL;

  MwBox box = place_picture (maze, mask, letters.mask != NULL);
  guint8 *picture = g_malloc0 (mw_map_area (maze));

  MW_FOR_EACH_CELL (cell, mw_map_bounds (maze))
    picture[mw_map_index (maze, cell)] =
        mw_grid_is_open (maze, cell) && sample_mask (mask, box, maze, cell) == MW_CELL_OPEN;

  return picture;
}
