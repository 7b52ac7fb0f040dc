#pragma once

#include "mw-figure-options.h"
#include "mw-paint.h"

/* A map as it is exported and printed: whole, at a set size, without the editor's trimmings. */
typedef struct _MwFigure MwFigure;

#define MW_MAX_FIGURE_COLORS 5

/* @map and @progress must outlive it.  */
MwFigure *mw_figure_new (const MwMap *map, const MwOptions *options, MwProgress *progress,
                         GError **error);
void mw_figure_free (MwFigure *figure);

/* Whether the options ask for the view from inside, which is pixels by nature. */
gboolean mw_figure_is_photo (const MwFigure *figure);
/* In pixels. */
MwPoint mw_figure_get_size (const MwFigure *figure);
int mw_figure_get_cell_size (const MwFigure *figure);
/* What arrows and letters add on each side of a maze. */
int mw_figure_get_margin (const MwFigure *figure);
/* Whether it is all rectangles on whole pixels, in a few colours. */
gboolean mw_figure_is_crisp (const MwFigure *figure);
/* All colours of a maze's figure, the background first. Returns how many. */
int mw_figure_list_colors (const MwFigure *figure, MwColor colors[MW_MAX_FIGURE_COLORS]);
/* Paints what the clip leaves. With a @cache it may paint pixels. */
void mw_figure_paint (const MwFigure *figure, cairo_t *cr, MwPaintCache *cache);

/* An ARGB image that is at most @side pixels a side, however large the figure. */
cairo_surface_t *mw_figure_make_thumbnail (const MwFigure *figure, int side);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwFigure, mw_figure_free)
