/* Paints the results of playing a level over its plan. */

#pragma once

#include "mw-balance.h"
#include "mw-level-shortcut.h"
#include "mw-route-symbols.h"

/* Shows where damage is taken, which enemies do it, and where runs end. */
void mw_paint_balance (cairo_t *cr, const MwViewport *view, const MwBalance *balance);
/* Returns a bit for each symbol that this paints. */
guint mw_balance_list_symbols (const MwBalance *balance);

/* Draws the shortcut from its first harder move on. */
void mw_paint_shortcut (cairo_t *cr, const MwViewport *view, const MwShortcut *shortcut);

/* Paints the living enemies of @run, if it has filmed them, as they are in @frame. */
void mw_paint_enemies (cairo_t *cr, const MwViewport *view, const MwRun *run, int frame);
/* Paints an arrow at the place of @body, which points where it looks. */
void mw_paint_player (cairo_t *cr, const MwViewport *view, const MwBody *body);
