#pragma once

#include "mw-generator-picker.h"
#include "mw-recipe.h"

#include <adwaita.h>

/* The controls for a generator, its options and its mask.
 *
 * Signals:
 *   changed (): the user changed something, rightly or wrongly.
 */
#define MW_TYPE_RECIPE_FORM (mw_recipe_form_get_type ())
G_DECLARE_FINAL_TYPE (MwRecipeForm, mw_recipe_form, MW, RECIPE_FORM, GtkBox)

/* Call it once. It starts as @settings remember. @present is the open map, whose outline can serve
 * as a mask, or NULL. If given, @like is shown instead. */
void mw_recipe_form_begin (MwRecipeForm *self, MwOffer offer, GSettings *settings,
                           const MwMap *present, const MwRecipe *like);

/* Without a base. NULL while a row is wrong. */
MwRecipe *mw_recipe_form_dup_recipe (MwRecipeForm *self);

/* Call it once they have given a map, so that the next start is not with an error. */
void mw_recipe_form_remember (MwRecipeForm *self);
