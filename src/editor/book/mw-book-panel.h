/* The panel beside a book's pages has the options of the book, those of the selected maze and its
 * section, and the problems. Each change is made in the book at once. */

#pragma once

#include "mw-page-grid.h"

/* Borrows @grid and @settings. */
GtkWidget *mw_book_panel_new (MwSession *session, MwPageGrid *grid, GSettings *settings);

/* Returns an empty book with the options that were last chosen in such a panel. */
MwMap *mw_book_new_as_before (GSettings *settings, gboolean may_have_title_page);
