#pragma once

#include "mw-cli-io.h"
#include "mw-recipe.h"

/* This holds the flags for generating a map, and what mw_cli_recipe_resolve() makes of them. */
typedef struct
{
  char *algorithm, *seed_text, *size, *in, *out, *mask, *solution_mask;
  gboolean random, level, things_only, keeps_solution;
  GPtrArray *option_flags;

  MwRecipe *recipe;
  guint64 seed;
} MwCliRecipe;

/* Adds the flags for a new map, or for a part of one if the command @regenerates. */
void mw_cli_recipe_add_flags (MwCliRecipe *request, GArray *flags, gboolean regenerates);
/* Returns whether any of those flags was given. */
gboolean mw_cli_recipe_has_flags (const MwCliRecipe *request);
/* Returns whether a size was given in any way. */
gboolean mw_cli_recipe_has_size (const MwCliRecipe *request);
/* Chooses the recipe and the seed, or reports why not. @base is a map to regenerate, or NULL. */
MwExit mw_cli_recipe_resolve (MwCliRecipe *request, const MwMap *base);
MwMap *mw_cli_recipe_make (const MwCliRecipe *request, guint64 seed, GError **error);
