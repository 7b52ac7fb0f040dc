/* Caches the visible part of a map as a grid of square textures. After an edit or a pan, only
 * the squares that changed are painted and sent to the graphics card. */

#pragma once

#include "mw-paint.h"
#include "mw-underlay.h"

#include <gtk/gtk.h>

typedef struct _MwMapTextures MwMapTextures;

MwMapTextures *mw_map_textures_new (GtkWidget *widget);
void mw_map_textures_free (MwMapTextures *self);

/* Call this when @cells may look different. NULL stands for the whole map. */
void mw_map_textures_invalidate (MwMapTextures *self, const MwRect *cells);
/* Shows @map, and first paints the squares that are invalid or have just come into sight.
 * @underlay, which may be NULL, is painted into them too, so it costs nothing afterwards. */
void mw_map_textures_snapshot (MwMapTextures *self, GtkSnapshot *snapshot, const MwMap *map,
                               const MwViewport *view, const MwStyle *style, MwUnderlay *underlay);
