#pragma once

#include "mw-generator-picker.h"
#include "mw-recipe.h"

#include <adwaita.h>

/* Lets the user choose a generator, its options and its mask.
 *
 * Signals:
 *   changed (): The user changed something. The form may now be invalid.
 */
#define MW_TYPE_RECIPE_FORM (mw_recipe_form_get_type ())
G_DECLARE_FINAL_TYPE (MwRecipeForm, mw_recipe_form, MW, RECIPE_FORM, GtkBox)

/* Fills the form with the choices that @settings remember, or with those of @like unless it is
 * NULL. Call this once. @current is the open map, whose outline can serve as a mask, or NULL. */
void mw_recipe_form_begin (MwRecipeForm *self, MwOffer offer, GSettings *settings,
                           const MwMap *current, const MwRecipe *like);

/* Call this instead for a form that generates a part of @map. */
void mw_recipe_form_begin_regrowing (MwRecipeForm *self, GSettings *settings, const MwMap *map,
                                     MwRegrow how);

/* Returns a recipe for a whole map, or NULL while a row is invalid. */
MwRecipe *mw_recipe_form_dup_recipe (MwRecipeForm *self);

/* Stores the choices in the settings. Call this only after they have produced a map, so that the
 * form does not open with an error the next time. */
void mw_recipe_form_remember (MwRecipeForm *self);
