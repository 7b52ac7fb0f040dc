#pragma once

#include "mw-generator.h"

/* A recipe is all that makes a map, except the seed. Threads share it, so it is fixed once in
 * use. */
typedef struct
{
  const MwGenerator *generator;
  MwOptions *options;
  MwMap *mask;    /* or NULL */
  MwMap *picture; /* the mask that the solution draws, or NULL */

  MwMap *base; /* the map whose @area is regrown, or NULL */
  MwRegion area;
  MwRegrow how;
} MwRecipe;

/* The recipe starts with the generator's default options. */
MwRecipe *mw_recipe_new (const MwGenerator *generator);
/* @recipe must be for a whole map. */
MwRecipe *mw_recipe_copy (const MwRecipe *recipe);
MwRecipe *mw_recipe_ref (MwRecipe *recipe);
void mw_recipe_unref (MwRecipe *recipe);

/* Returns the kind of map that it makes. */
MwKind mw_recipe_get_kind (const MwRecipe *recipe);
/* Returns whether it keeps a solution or hides a picture in one. */
gboolean mw_recipe_designs_solution (const MwRecipe *recipe);

MwMap *mw_recipe_make (const MwRecipe *recipe, guint64 seed, MwProgress *progress, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwRecipe, mw_recipe_unref)
