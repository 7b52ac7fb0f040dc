#pragma once

#include "mw-pages.h"
#include "mw-recipe.h"

/* Worksheets: pages of numbered mazes, and their answers at the back. */

#define MW_MAX_BOOK_MAZES 1000

extern const MwOptionSpec *const mw_book_options[];

MwPages *mw_book_new (const MwOptions *options);
/* Takes @maze. Messages call it @name. */
void mw_book_add_maze (MwPages *book, MwMap *maze, const char *name);
/* These are made each time they are needed, and not kept. */
void mw_book_add_seeds (MwPages *book, MwRecipe *recipe, guint64 first_seed, int count);

/* Refuses the name of another format, which may well be a map. @name may be NULL. */
gboolean mw_book_check_filename (const char *name, GError **error);
gboolean mw_book_check_count (gint64 count, GError **error);
