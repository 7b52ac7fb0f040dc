#pragma once

#include "mw-map.h"

#include <gtk/gtk.h>

/* A whole map, fitted, that cannot be edited. */
#define MW_TYPE_PREVIEW (mw_preview_get_type ())
G_DECLARE_FINAL_TYPE (MwPreview, mw_preview, MW, PREVIEW, GtkWidget)

/* Takes @map, which may be NULL. */
void mw_preview_set_map (MwPreview *self, MwMap *map);
const MwMap *mw_preview_get_map (MwPreview *self);
/* Shows what this new frame would add and cut. */
void mw_preview_set_frame (MwPreview *self, MwRect frame);
void mw_preview_set_highlight (MwPreview *self, MwRect cells);
