/* Shows the pages of a book as they will print, in rows. One maze is selected, and can be dragged
 * to another place.
 *
 * Properties:
 *   selected: the number of the selected maze, or -1 in a book without any.
 *   pages: the MwBookPages.
 */

#pragma once

#include "mw-book-pages.h"
#include "mw-session.h"

#include <gtk/gtk.h>

#define MW_TYPE_PAGE_GRID (mw_page_grid_get_type ())
G_DECLARE_FINAL_TYPE (MwPageGrid, mw_page_grid, MW, PAGE_GRID, GtkWidget)

/* Call this once. The grid is in a viewport that scrolls by @adjustment. */
void mw_page_grid_attach (MwPageGrid *self, MwSession *session, GtkAdjustment *adjustment);
const MwBookPages *mw_page_grid_get_pages (MwPageGrid *self);

int mw_page_grid_get_selected (MwPageGrid *self);
/* Also scrolls to the maze. */
void mw_page_grid_select (MwPageGrid *self, int number);
/* Puts the selected maze before or after maze @target. */
void mw_page_grid_move_selected (MwPageGrid *self, int target, gboolean is_after);
/* Returns where the puzzle of maze @number is in the widget. */
graphene_rect_t mw_page_grid_locate (MwPageGrid *self, int number);

/* A @factor of 0 fits one page into the view. */
void mw_page_grid_zoom (MwPageGrid *self, double factor);
