#pragma once

#include <glib.h>

/* A colour is stored as 0xRRGGBB. */
typedef guint32 MwColor;

#define MW_BLACK 0x000000
#define MW_ORANGE 0xff7800
#define MW_WHITE 0xffffff
#define MW_TRANSPARENT 0x1000000

/* Accepts #RGB or #RRGGBB (the # is optional), rgb(r, g, b), white, black and transparent. */
gboolean mw_color_parse (const char *text, MwColor *color);
MwColor mw_color_mix (MwColor from, MwColor to, double share);
