/* The play bar lets the user walk a maze on the canvas. The moves in its entry are the whole state,
 * and the arrow keys type them. The bar is visible exactly while a game is on. */

#pragma once

#include "mw-canvas.h"

#include <adwaita.h>

#define MW_TYPE_PLAY_BAR (mw_play_bar_get_type ())
G_DECLARE_FINAL_TYPE (MwPlayBar, mw_play_bar, MW, PLAY_BAR, AdwBin)

/* @canvas shows @session, and must outlive the bar. */
void mw_play_bar_attach (MwPlayBar *self, MwSession *session, MwCanvas *canvas);
/* The maze must have a start. Any edit ends the game. */
void mw_play_bar_set_playing (MwPlayBar *self, gboolean playing);
gboolean mw_play_bar_is_playing (MwPlayBar *self);
