#include "mw-recipe.h"

MwRecipe *
mw_recipe_new (const MwGenerator *generator)
{
  MwRecipe *recipe = g_atomic_rc_box_new (MwRecipe);

  *recipe = (MwRecipe){ generator, mw_options_new (generator->options) };
  return recipe;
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
  g_clear_pointer (&recipe->base, mw_map_free);
  mw_region_clear (&recipe->area);
}

void
mw_recipe_unref (MwRecipe *recipe)
{
  g_atomic_rc_box_release_full (recipe, clear);
}

MwMap *
mw_recipe_make (const MwRecipe *recipe, guint64 seed, MwProgress *progress, GError **error)
{
  if (recipe->base != NULL)
    return mw_regrow (recipe->base, &recipe->area, recipe->how, recipe->generator, recipe->options,
                      seed, progress, error);

  return mw_generate (recipe->generator, recipe->options, recipe->mask, seed, progress, error);
}
