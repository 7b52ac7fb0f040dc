/* Defines the lines, signs and shades of a level's overlays, which their legend shares. */

#pragma once

#include "mw-paint.h"
#include "mw-run.h"

typedef enum
{
  MW_SYMBOL_ON_FOOT, /* The first four have the values of MwSkill. */
  MW_SYMBOL_JUMP,
  MW_SYMBOL_BLAST,
  MW_SYMBOL_CHAINED_BLASTS,
  MW_SYMBOL_UPSTAIRS,
  MW_SYMBOL_RISE,
  MW_SYMBOL_DROP,
  MW_SYMBOL_RUN,
  MW_SYMBOL_SHORTCUT,
  MW_SYMBOL_SHOT, /* This and the next three are signs, like the rise and the drop. */
  MW_SYMBOL_CULPRIT,
  MW_SYMBOL_DEATH,
  MW_SYMBOL_STUCK,
  MW_SYMBOL_OUT_OF_REACH, /* This and the rest shade a tile. */
  MW_SYMBOL_TRAP,
  MW_SYMBOL_DAMAGE,
  MW_N_ROUTE_SYMBOLS
} MwRouteSymbol;

#define MW_SYMBOL_OUTLINE 0x14121c

typedef struct
{
  const char *label; /* untranslated */
  MwColor color;
  double weight;    /* the width of a line in tiles, or the alpha of a shade */
  double dashes[4]; /* in line widths; for a shade, the first is its number of strokes */
} MwSymbolStyle;

extern const MwSymbolStyle mw_symbol_styles[MW_N_ROUTE_SYMBOLS];

/* Returns the line that shows the move to @waypoint. */
MwRouteSymbol mw_symbol_for_move (const MwWaypoint *waypoint);
/* Strokes the current path, with an outline. */
void mw_symbol_stroke (cairo_t *cr, MwRouteSymbol symbol, double cell);
void mw_symbol_paint_sign (cairo_t *cr, MwRouteSymbol symbol, MwVector middle, double cell);
void mw_symbol_paint_sample (cairo_t *cr, MwRouteSymbol symbol, double width, double height);
/* Returns a bit for each symbol that the overlay of @route has. */
guint mw_route_list_symbols (const MwLevelRoute *route);

/* Paints the path of @run, and where the player fires. */
void mw_paint_run (cairo_t *cr, const MwViewport *view, const MwRun *run);
