#include "mw-recipe.h"

#include "mw-maze-generator.h"

MwRecipe *
mw_recipe_new (const MwGenerator *generator)
{
  MwRecipe *recipe = g_atomic_rc_box_new (MwRecipe);

  *recipe = (MwRecipe){ generator, mw_options_new (generator->options) };
  return recipe;
}

MwRecipe *
mw_recipe_copy (const MwRecipe *recipe)
{
  MwRecipe copy = { recipe->generator, mw_options_copy (recipe->options),
                    recipe->mask != NULL ? mw_map_copy (recipe->mask) : NULL,
                    recipe->picture != NULL ? mw_map_copy (recipe->picture) : NULL };

  return g_atomic_rc_box_dup (sizeof copy, &copy);
}

MwRecipe *
mw_recipe_ref (MwRecipe *recipe)
{
  return g_atomic_rc_box_acquire (recipe);
}

static void
clear (gpointer data)
{
  MwRecipe *recipe = data;

  mw_options_free (recipe->options);
  g_clear_pointer (&recipe->mask, mw_map_free);
  g_clear_pointer (&recipe->picture, mw_map_free);
  g_clear_pointer (&recipe->base, mw_map_free);
  mw_region_clear (&recipe->area);
}

void
mw_recipe_unref (MwRecipe *recipe)
{
  g_atomic_rc_box_release_full (recipe, clear);
}

MwKind
mw_recipe_get_kind (const MwRecipe *recipe)
{
  if (recipe->base != NULL)
    return recipe->base->kind;

  return mw_options_get_grid (recipe->options) != &mw_grid_square ? MW_KIND_GRID_MAZE
                                                                  : recipe->generator->kind;
}

gboolean
mw_recipe_designs_solution (const MwRecipe *recipe)
{
  return recipe->base != NULL ? recipe->how >= MW_REGROW_SOLUTION
                              : mw_options_hide_picture (recipe->options);
}

MwMap *
mw_recipe_make (const MwRecipe *recipe, guint64 seed, MwProgress *progress, GError **error)
{
  if (recipe->base != NULL)
    return mw_regrow (recipe->base, &recipe->area, recipe->how, recipe->generator, recipe->options,
                      seed, progress, error);

  return mw_generate_full (
      recipe->generator,
      (MwGeneration){ recipe->options, { seed }, progress, recipe->mask, recipe->picture }, error);
}
