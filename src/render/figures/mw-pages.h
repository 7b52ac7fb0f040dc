#pragma once

#include "mw-figure.h"

/* Figures, one a page, for PDF and for the printer. */
typedef struct _MwPages MwPages;

MwPages *mw_pages_new (void);
void mw_pages_free (MwPages *pages);
/* Takes @figure, whose map must outlive the pages. */
void mw_pages_add (MwPages *pages, MwFigure *figure);
int mw_pages_count (const MwPages *pages);
/* Turns figures that are finer than a printer's dots into pixels. This is the slow part of
 * printing, and any thread may do it. */
gboolean mw_pages_prepare_for_printer (MwPages *pages, MwProgress *progress, GError **error);
/* Page @number, from 0: its figure as large as fits, in the middle. */
void mw_pages_paint (const MwPages *pages, int number, cairo_t *cr, double width, double height);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwPages, mw_pages_free)
