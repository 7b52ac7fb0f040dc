/* Paints the pages of a book. */

#pragma once

#include "mw-book-pages.h"

/* Paints the headings, the name line and the number of a page, unless @cr is NULL. Returns the area
 * that is left for the mazes. */
MwBox mw_book_paint_frame (const MwBookPages *pages, const MwBookPage *page, int index,
                           cairo_t *cr);
gboolean mw_book_paint_page (const MwPages *pages, int index, cairo_t *cr, MwProgress *progress,
                             GError **error);
