#pragma once

#include "mw-cairo-helpers.h"
#include "mw-map.h"

/* The tiles that a level uses, with their names, in rows. Free it with g_free(). */
typedef struct _MwLegend MwLegend;

/* As wide as @width, in pixels, if one entry fits into that. */
MwLegend *mw_legend_new (const MwMap *level, int width);
MwPoint mw_legend_get_size (const MwLegend *legend);
/* The names get a colour that shows on @paper. */
void mw_legend_paint (const MwLegend *legend, cairo_t *cr, int top, MwColor paper);
