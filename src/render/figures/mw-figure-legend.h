#pragma once

#include "mw-cairo-helpers.h"
#include "mw-map.h"

/* A legend lists the tiles that a level uses, with their names. Free it with g_free(). */
typedef struct _MwFigureLegend MwFigureLegend;

/* The legend is @width pixels wide, or wider if one entry would not fit. */
MwFigureLegend *mw_figure_legend_new (const MwMap *level, int width);
MwPoint mw_figure_legend_get_size (const MwFigureLegend *legend);
/* The names get a colour that shows on @paper. */
void mw_figure_legend_paint (const MwFigureLegend *legend, cairo_t *cr, int top, MwColor paper);
