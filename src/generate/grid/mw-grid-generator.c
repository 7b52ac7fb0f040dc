#include "mw-grid-generator.h"

#include "mw-components.h"
#include "mw-doors.h"
#include "mw-error.h"
#include "mw-maze-generator.h"
#include "mw-shape.h"

/* This share of the free places gets a crossing at most. More would form a regular pattern. */
#define MAX_CROSSING_CHANCE 0.5

gboolean
mw_check_can_grow (const MwGenerator *generator, const MwGridInfo *grid, GError **error)
{
  if (generator->grow != NULL)
    return TRUE;
  if (grid == &mw_grid_square)
    return mw_fail (error, MW_ERROR_OPTION,
                    _ ("The algorithm “%s” works in rows, so it cannot grow around a solution"),
                    generator->name);

  return mw_fail (error, MW_ERROR_OPTION,
                  _ ("The algorithm “%s” works in rows, so it cannot make %s"), generator->name,
                  _ (grid->noun));
}

void
mw_place_doors (const MwOptions *options, MwMap *maze)
{
  if (mw_options_is (options, "doors", "top-bottom"))
    mw_doors_at_top_and_bottom (maze, NULL, NULL);
  else if (mw_options_is (options, "doors", "centre"))
    mw_doors_to_centre (maze, NULL, NULL);
  else if (!mw_options_is (options, "doors", "auto"))
    mw_doors_at_corners (maze, NULL, NULL);
}

gboolean
mw_finish_doors (MwGeneration *generation, MwMap *maze, GError **error)
{
  return !mw_options_is (generation->options, "doors", "farthest")
         || mw_doors_farthest_apart (maze, generation->progress, error);
}

/* The cells at its corners must be open too, or a crossing could cut its two passages off from each
 * other. */
static gboolean
has_room_for_crossing (const MwMap *weave, MwPoint cell)
{
  const guint8 *at = weave->cells + mw_map_index (weave, cell), *above = at - weave->width,
               *below = at + weave->width;

  /* Only the cells to the left and above can be crossings so far. */
  return ((above[-1] | above[1] | at[0] | at[1] | below[-1] | below[0] | below[1])
          & MW_CELL_TYPES << mw_grid_weave.type_shift)
             == 0
         && at[-1] <= MW_ALL_WALLS && above[0] <= MW_ALL_WALLS && !mw_maze_is_marked (weave, cell);
}

void
mw_add_crossings (MwGeneration *generation, MwMap *weave)
{
  g_autoptr (MwComponents) joined = mw_components_new (mw_map_area (weave));
  guint32 chance = (guint32) (mw_options_get_number (generation->options, "crossings")
                              * MAX_CROSSING_CHANCE * G_MAXUINT32);
  guint width = weave->width;

  MW_FOR_EACH_CELL (cell, mw_rect_grow (mw_map_bounds (weave), -1))
    {
      guint32 number = mw_random_next (&generation->random);
      guint at = mw_map_index (weave, cell);

      /* The cell below has no passage yet, so only the passage across can close a loop. */
      if (number >= chance || !has_room_for_crossing (weave, cell)
          || !mw_components_join (joined, at - 1, at + 1))
        continue;

      mw_components_join (joined, at - width, at + width);
      weave->cells[at] = number & 1 ? MW_CROSSING_ACROSS : MW_CROSSING_DOWN;
      weave->cells[at - width] &= ~MW_SIDE_BIT (MW_SIDE_BOTTOM);
      weave->cells[at + 1] &= ~MW_SIDE_BIT (MW_SIDE_LEFT);
      weave->cells[at + width] &= ~MW_SIDE_BIT (MW_SIDE_TOP);
      weave->cells[at - 1] &= ~MW_SIDE_BIT (MW_SIDE_RIGHT);
    }
}

/* An algorithm without a width draws the size itself, and gives @drawn its marks too. */
static MwMap *
new_walled_maze (const MwGenerator *generator, MwGeneration *generation, MwMap **drawn,
                 GError **error)
{
  const MwOptions *options = generation->options;
  const MwGridInfo *grid = mw_options_get_grid (options);
  MwPoint size;

  if (mw_options_find (options, "width") != NULL)
    size = mw_options_get_size (options);
  else if ((*drawn = generator->lay_out (generation, error)) == NULL)
    return NULL;
  else
    size =
        MW_POINT ((*drawn)->width, grid->has_rings ? ((*drawn)->height + 1) / 2 : (*drawn)->height);

  return mw_grid_check_size (grid, size, error) ? mw_grid_maze_new (grid, size) : NULL;
}

static gboolean
place_marks (MwGeneration *generation, MwMap *maze, const MwMap *drawn, GError **error)
{
  static const char *const wide_shapes[] = { "rectangle", "letters", "mask", NULL };
  gboolean has_rings = mw_map_get_grid (maze)->has_rings;

  if (!mw_options_is (generation->options, "doors", "auto"))
    {
      mw_place_doors (generation->options, maze);
      return TRUE;
    }

  if (has_rings)
    mw_doors_to_centre (maze, NULL, NULL);
  else if (g_strv_contains (wide_shapes, mw_options_get_text (generation->options, "shape")))
    mw_doors_at_corners (maze, NULL, NULL);
  else
    mw_doors_at_top_and_bottom (maze, NULL, NULL);
  for (MwRole role = 0; role < MW_N_ROLES && drawn != NULL && !has_rings; role++)
    if (mw_grid_can_mark (maze, mw_maze_get_mark (drawn, role)))
      mw_grid_set_mark (maze, role, mw_maze_get_mark (drawn, role));

  return mw_place_named_marks (generation->options, maze, error);
}

static gboolean
carve_picture (const MwGenerator *generator, MwGeneration *generation, MwMap *maze, GError **error)
{
  const MwOptions *options = generation->options;
  gboolean are_marks_free =
      mw_options_is (options, "doors", "auto") && !mw_options_name_marks (options);

  if (mw_options_is (options, "doors", "farthest"))
    return mw_options_fail (options, "doors", error,
                            _ ("The doors cannot move once the solution draws a picture"));

  g_autofree guint8 *picture = mw_shape_find_picture (generation, maze, error);

  for (MwRole role = 0; role < MW_N_ROLES && are_marks_free; role++)
    mw_grid_set_mark (maze, role, MW_NO_MARK);

  return picture != NULL
         && mw_hide_picture (generator, generation, maze, picture, are_marks_free, error);
}

static gboolean
carve (const MwGenerator *generator, MwGeneration *generation, MwMap *maze, GError **error)
{
  if (mw_map_get_grid (maze)->has_crossings)
    mw_add_crossings (generation, maze);

  g_auto (MwGraph) graph = mw_graph_new (maze);

  return mw_grow (generator, generation, &graph, NULL, MW_NO_INDEX, error);
}

MwMap *
mw_make_grid_maze (const MwGenerator *generator, MwGeneration *generation, GError **error)
{
  const MwGridInfo *grid = mw_options_get_grid (generation->options);
  g_autoptr (MwMap) drawn = NULL;
  g_autoptr (MwMap) maze = mw_check_can_grow (generator, grid, error)
                               ? new_walled_maze (generator, generation, &drawn, error)
                               : NULL;

  generation->keeps_solution = mw_options_hide_picture (generation->options);
  if (maze == NULL || !mw_grid_check_designable (maze, error)
      || !mw_shape_cut_grid_maze (generation, maze, error)
      || !place_marks (generation, maze, drawn, error)
      || !(generation->keeps_solution ? carve_picture : carve) (generator, generation, maze, error)
      || !mw_braid (generation, maze, mw_map_bounds (maze), NULL, error))
    return NULL;

  return g_steal_pointer (&maze);
}
