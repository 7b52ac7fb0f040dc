#pragma once

#include "mw-canvas.h"

/* The whole map with the canvas's view marked, shown while the map is larger than that view. */
#define MW_TYPE_MINIMAP (mw_minimap_get_type ())
G_DECLARE_FINAL_TYPE (MwMinimap, mw_minimap, MW, MINIMAP, GtkWidget)

/* @canvas must outlive it. */
void mw_minimap_follow (MwMinimap *self, MwCanvas *canvas, MwSession *session);
