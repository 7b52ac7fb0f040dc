#pragma once

#include "mw-figure-legend.h"
#include "mw-figure-options.h"
#include "mw-paint.h"

/* A figure is a map as it is exported and printed: whole, at a set size, and without the editor's
 * grid and overlays. Its fields are read-only, and its lengths are in pixels. */
typedef struct
{
  const MwMap *map;
  MwViewport view;
  MwStyle style;
  MwProgress *progress;
  MwPoint size, plan_size; /* with and without the legend */

  /* These are for mazes. */
  MwMazeSolution *solution;
  MwLook *look;
  int margin;           /* what arrows, letters and pictures add on each side */
  gboolean has_palette; /* It consists of rectangles on whole pixels, in a few colours. */

  /* These are for levels. */
  gboolean isometric;
  cairo_surface_t *first_person; /* the first-person view, which is always pixels; or NULL */
  MwFigureLegend *legend;        /* or NULL */
} MwFigure;

/* @map and @progress must outlive the figure. */
MwFigure *mw_figure_new (const MwMap *map, const MwOptions *options, MwProgress *progress,
                         GError **error);
void mw_figure_free (MwFigure *figure);

/* Paints what is inside the clip. With a @cache it may paint pixels instead of paths. */
void mw_figure_paint (const MwFigure *figure, cairo_t *cr, MwPaintCache *cache);

/* Returns an ARGB image of at most @side pixels a side, however large the figure is. */
cairo_surface_t *mw_figure_make_thumbnail (const MwFigure *figure, int side);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwFigure, mw_figure_free)
