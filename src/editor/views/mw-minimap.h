/* The minimap shows the whole map and marks the part that the canvas shows. It appears while the
 * map is larger than the canvas, and a drag on it pans. */

#pragma once

#include "mw-camera.h"

#define MW_TYPE_MINIMAP (mw_minimap_get_type ())
G_DECLARE_FINAL_TYPE (MwMinimap, mw_minimap, MW, MINIMAP, GtkWidget)

/* @camera is borrowed. */
void mw_minimap_attach (MwMinimap *self, MwSession *session, MwCamera *camera);
