#include "mw-book-making.h"

#include "mw-book-pages.h"
#include "mw-error.h"
#include "mw-grid-maze.h"
#include "mw-maze-generator.h"
#include "mw-strings.h"

#include <glib/gi18n.h>

gboolean
mw_book_parse_size (const char *text, MwPoint *size, GError **error)
{
  g_autofree char *shown = mw_excerpt (text, -1);
  g_autofree char *twice = g_strconcat (text, "x", text, NULL);

  if ((!mw_pair_parse (text, "xX", &size->x, &size->y)
       && !mw_pair_parse (twice, "x", &size->x, &size->y))
      || MIN (size->x, size->y) < 1)
    return mw_fail (error, MW_ERROR_OPTION,
                    _ ("“%s” is neither a size such as 25x32 nor a number of rings"), shown);

  return mw_book_check_maze_size (*size, error);
}

static gboolean
has_size (const MwRecipe *recipe)
{
  return mw_options_find (recipe->options, "width") != NULL;
}

void
mw_recipe_set_size (MwRecipe *recipe, MwPoint size)
{
  if (mw_options_get_grid (recipe->options)->has_rings)
    mw_options_set_integer (recipe->options, "rings", MIN (size.y, MW_MAX_RINGS));
  else
    {
      mw_options_set_integer (recipe->options, "width", size.x);
      mw_options_set_integer (recipe->options, "height", size.y);
    }
}

gboolean
mw_book_check_generator (const MwGenerator *generator, GError **error)
{
  return mw_kind_is_in (generator->kind, MW_ANY_MAZE)
         || mw_fail (error, MW_ERROR_OPTION, _ ("A book holds mazes, and “%s” makes levels"),
                     generator->name);
}

static gboolean
check_fit (const MwBookPages *pages, const MwGridInfo *grid, MwPoint size, GError **error)
{
  if (!mw_grid_check_size (grid, size, error)
      || (!grid->has_rings && !mw_book_check_maze_size (size, error)))
    return FALSE;

  g_autoptr (MwMap) maze = mw_grid_maze_new (grid, size);
  g_autofree char *words = mw_map_describe_size (maze);
  g_autofree char *name = g_strdup_printf (_ ("a maze of %s"), words);
  MwPrintedMaze placed =
      mw_place_maze (maze, pages->look, 0, mw_pages_get_area (&pages->pages, 0), G_MAXDOUBLE);

  return !mw_pages_have_room (&pages->pages)
         || mw_pages_check_cell (&pages->pages, name, placed.passage, MW_MIN_PUZZLE_PASSAGE, error);
}

gboolean
mw_book_check_section (const MwMap *book, const MwBookSection *section, GError **error)
{
  const MwOptions *options = section->recipe->options;
  g_autoptr (MwBookPages) pages = (MwBookPages *) mw_book_pages_new (book);

  return !has_size (section->recipe)
         || (check_fit (pages, mw_options_get_grid (options), mw_options_get_size (options), error)
             && (section->last_size.y == 0
                 || check_fit (pages, mw_options_get_grid (options), section->last_size, error)));
}

static MwBookMaze *
make_maze (const MwRecipe *recipe, const char *title, guint64 seed, MwProgress *progress,
           GError **error)
{
  g_autoptr (MwMap) maze = mw_recipe_make (recipe, seed, progress, error);

  return maze != NULL ? mw_book_maze_new (maze, title, progress, error) : NULL;
}

gboolean
mw_book_section_generate (MwBookSection *section, int count, guint64 seed, MwProgress *progress,
                          GError **error)
{
  g_autoptr (MwRecipe) recipe = mw_recipe_copy (section->recipe);
  MwProgress within_maze = { progress != NULL ? progress->cancellable : NULL };
  MwPoint first = has_size (recipe) ? mw_options_get_size (recipe->options) : MW_POINT (1, 1);
  MwPoint growth = mw_point_subtract (section->last_size, first);
  gboolean has_ramp = section->last_size.y > 0 && has_size (recipe) && count > 1;

  g_ptr_array_set_size (section->mazes, 0);
  for (int i = 0; i < count; i++)
    {
      if (has_ramp)
        mw_recipe_set_size (
            recipe, MW_POINT (first.x + (int) lround ((double) growth.x * i / (count - 1)),
                              first.y + (int) lround ((double) growth.y * i / (count - 1))));

      MwBookMaze *maze = make_maze (recipe, "", seed + i, &within_maze, error);

      if (maze == NULL)
        return FALSE;

      g_ptr_array_add (section->mazes, maze);
      if (!mw_progress_report (progress, i, count, error))
        return FALSE;
    }

  return TRUE;
}

/* Returns a recipe for the grid of @maze. At the same size, it also keeps the shape and the marks,
 * if the maze has both marks. */
static MwRecipe *
new_recipe_like (const MwMap *maze, double scale)
{
  MwRecipe *recipe = mw_recipe_new (&mw_generator_backtracker);

  if (scale == 1 && mw_maze_count_marks (maze) == MW_N_ROLES)
    {
      recipe->base = mw_map_copy (maze);
      recipe->area = MW_REGION (mw_map_bounds (maze));
      recipe->how = MW_REGROW_SKETCH;
      mw_grid_set_all_walls (recipe->base, TRUE);
    }
  else
    mw_options_set (recipe->options, "grid", mw_map_get_grid (maze)->name, NULL);

  return recipe;
}

gboolean
mw_book_replace_maze (MwBook *book, int number, double scale, guint64 seed, MwProgress *progress,
                      GError **error)
{
  const MwRecipe *own = mw_book_find_section (book, number, NULL)->recipe;
  const MwBookMaze *old = mw_book_get_maze (book, number);
  gboolean suits = own != NULL && mw_options_get_grid (own->options) == mw_map_get_grid (old->maze)
                   && (has_size (own) || scale == 1);
  g_autoptr (MwRecipe) recipe = suits ? mw_recipe_copy (own) : new_recipe_like (old->maze, scale);
  MwPoint size = mw_grid_maze_get_size (old->maze);

  if (has_size (recipe) && recipe->base == NULL)
    mw_recipe_set_size (
        recipe, MW_POINT (MAX ((int) (size.x * scale), 2), MAX ((int) (size.y * scale), 1)));

  MwBookMaze *maze = make_maze (recipe, old->title, seed, progress, error);

  if (maze != NULL)
    mw_book_set_maze (book, number, maze);
  return maze != NULL;
}
