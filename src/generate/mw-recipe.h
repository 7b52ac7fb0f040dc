#pragma once

#include "mw-regrow.h"

/* How to make a map of a seed. Threads share it, so it never changes once it is in use. */
typedef struct
{
  const MwGenerator *generator;
  MwOptions *options;
  MwMap *mask; /* or NULL */

  MwMap *base; /* to grow into, or NULL */
  MwRegion area;
  MwRegrow how;
} MwRecipe;

/* With the generator's default options. */
MwRecipe *mw_recipe_new (const MwGenerator *generator);
MwRecipe *mw_recipe_ref (MwRecipe *recipe);
void mw_recipe_unref (MwRecipe *recipe);

MwMap *mw_recipe_make (const MwRecipe *recipe, guint64 seed, MwProgress *progress, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwRecipe, mw_recipe_unref)
