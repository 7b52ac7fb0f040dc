/* A book is worksheets: pages of numbered mazes, with their answers at the back. */

#pragma once

#include "mw-pages.h"
#include "mw-recipe.h"

#define MW_MAX_BOOK_MAZES 1000

extern const MwOptionSpec *const mw_book_options[];

MwPages *mw_book_new (const MwOptions *options);
/* Takes ownership of @maze. Error messages call it @name. */
void mw_book_add_maze (MwPages *book, MwMap *maze, const char *name);
/* These mazes are generated each time they are needed, to save memory. */
void mw_book_add_seeds (MwPages *book, MwRecipe *recipe, guint64 first_seed, int count);

gboolean mw_book_check_count (gint64 count, GError **error);
