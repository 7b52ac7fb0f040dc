/* These functions generate the mazes of a book. A size here is a width and a height, or for a round
 * maze its rings in both. */

#pragma once

#include "mw-book.h"

/* Parses "25x32", or "12" for both. */
gboolean mw_book_parse_size (const char *text, MwPoint *size, GError **error);
void mw_recipe_set_size (MwRecipe *recipe, MwPoint size);
gboolean mw_book_check_generator (const MwGenerator *generator, GError **error);
/* Refuses, without generating, a section whose mazes would not fit a whole page of @book. */
gboolean mw_book_check_section (const MwMap *book, const MwBookSection *section, GError **error);

/* Replaces the mazes of @section by @count from its recipe, whose seeds count up from @seed. */
gboolean mw_book_section_generate (MwBookSection *section, int count, guint64 seed,
                                   MwProgress *progress, GError **error);
/* Replaces maze @number by one on the same grid, with the same title, that is @scale times as wide.
 * It comes from the section's recipe if that is for this grid, and else keeps the maze's shape. */
gboolean mw_book_replace_maze (MwBook *book, int number, double scale, guint64 seed,
                               MwProgress *progress, GError **error);
