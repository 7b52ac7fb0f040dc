/* Fills the tab of a book. It shows the pages and their panel or, while one maze is being edited,
 * that maze's page with the usual tools.
 *
 * Properties:
 *   page: see mw_book_view_get_page().
 */

#pragma once

#include "mw-page-grid.h"
#include "mw-page.h"

#define MW_TYPE_BOOK_VIEW (mw_book_view_get_type ())
G_DECLARE_FINAL_TYPE (MwBookView, mw_book_view, MW, BOOK_VIEW, AdwBin)

/* Borrows @settings, and @menu, which is the context menu of a maze. */
MwBookView *mw_book_view_new (MwSession *session, GSettings *settings, GMenuModel *menu);
MwPageGrid *mw_book_view_get_grid (MwBookView *self);
/* Returns the page of the maze that is being edited, or NULL. */
MwPage *mw_book_view_get_page (MwBookView *self);

/* These begin and end the editing of the selected maze. */
void mw_book_view_open_maze (MwBookView *self);
void mw_book_view_close_maze (MwBookView *self);

void mw_book_view_show_panel (MwBookView *self);
