#pragma once

#include "mw-cli.h"
#include "mw-recipe.h"

/* The flags that say how to generate, and what they ask for. */
typedef struct
{
  char *algorithm, *seed_text, *size, *in, *out, *mask;
  gboolean random, level, things_only;
  GPtrArray *option_flags;

  MwRecipe *recipe;
  guint64 seed;
} MwCliRecipe;

/* For new maps, or for a part of one if it @regrows. */
void mw_cli_recipe_add_flags (MwCliRecipe *request, GOptionContext *context, gboolean regrows);
/* Whether any of them was given. */
gboolean mw_cli_recipe_has_flags (const MwCliRecipe *request);
/* Settles the recipe and the seed. @base is the map to regrow, or NULL. Reports a failure. */
MwExit mw_cli_recipe_resolve (MwCliRecipe *request, const MwMap *base);
MwMap *mw_cli_recipe_make (const MwCliRecipe *request, guint64 seed, GError **error);
void mw_cli_recipe_clear (MwCliRecipe *request);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MwCliRecipe, mw_cli_recipe_clear)
