#pragma once

#include "mw-canvas.h"

/* While the setting "show-balance" is on, shades on @canvas where enemies see and hit: all of them,
 * or the one under the pointer. It lasts as long as the canvas. */
void mw_threat_overlay_attach (MwCanvas *canvas, MwSession *session, GSettings *settings);
