#pragma once

#include "mw-paint.h"

#include <gtk/gtk.h>

/* The part of a map that is in sight, as square textures. GTK repaints only those that are new, and
 * a graphics card keeps the others. */
typedef struct _MwMapTextures MwMapTextures;

MwMapTextures *mw_map_textures_new (GtkWidget *widget);
void mw_map_textures_free (MwMapTextures *self);

/* Those @cells may look different now; NULL means all. */
void mw_map_textures_touch (MwMapTextures *self, const MwRect *cells);
/* Shows @map, and paints what is touched or was not in sight before. */
void mw_map_textures_snapshot (MwMapTextures *self, GtkSnapshot *snapshot, const MwMap *map,
                               const MwViewport *view, const MwStyle *style);
