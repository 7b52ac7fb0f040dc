/* While the setting "show-balance" is on, this overlay shades the tiles that enemies see and hit.
 * It shows all enemies, or only the one under the pointer. */

#pragma once

#include "mw-canvas.h"

/* The overlay lasts as long as @canvas. */
void mw_threat_overlay_attach (MwCanvas *canvas, MwSession *session, GSettings *settings);
