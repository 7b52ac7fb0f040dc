#pragma once

#include "mw-cairo-helpers.h"
#include "mw-level.h"

/* A legend lists the tiles that a level uses, with their names. Free it with g_free(). */
typedef struct
{
  const MwTile *tiles[256];
  int count, columns;
  MwPoint size; /* in pixels */
} MwFigureLegend;

/* The legend is @width pixels wide, or wider if one entry would not fit. */
MwFigureLegend *mw_figure_legend_new (const MwMap *level, int width);
/* The names get a colour that shows on @paper. */
void mw_figure_legend_paint (const MwFigureLegend *legend, cairo_t *cr, int top, MwColor paper);
