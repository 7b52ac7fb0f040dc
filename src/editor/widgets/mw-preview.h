#pragma once

#include "mw-findings.h"
#include "mw-region.h"

#include <gtk/gtk.h>

/* A map, fitted, that cannot be edited. */
#define MW_TYPE_PREVIEW (mw_preview_get_type ())
G_DECLARE_FINAL_TYPE (MwPreview, mw_preview, MW, PREVIEW, GtkWidget)

/* Takes @map, which may be NULL. */
void mw_preview_set_map (MwPreview *self, MwMap *map);
/* The same with a @map that stays the caller's. With @findings, its solution or route shows. */
void mw_preview_borrow_map (MwPreview *self, const MwMap *map, const MwFindings *findings);
const MwMap *mw_preview_get_map (MwPreview *self);
/* Shows what this new frame would add and cut. */
void mw_preview_set_frame (MwPreview *self, MwRect frame);
/* Shows only @area and its surroundings. An empty one stands for all. */
void mw_preview_set_focus (MwPreview *self, const MwRegion *area);
