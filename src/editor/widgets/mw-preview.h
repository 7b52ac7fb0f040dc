#pragma once

#include "mw-analysis-result.h"
#include "mw-region.h"

#include <gtk/gtk.h>

/* Shows a map, scaled to fit. It cannot be edited. */
#define MW_TYPE_PREVIEW (mw_preview_get_type ())
G_DECLARE_FINAL_TYPE (MwPreview, mw_preview, MW, PREVIEW, GtkWidget)

/* Takes @map, which may be NULL. */
void mw_preview_set_map (MwPreview *self, MwMap *map);
/* Shows a @map that the caller keeps, with the solution or route of @result unless that is NULL. */
void mw_preview_borrow_map (MwPreview *self, const MwMap *map, const MwAnalysisResult *result);
/* Shows what a resize to @bounds would add and cut off. */
void mw_preview_set_new_bounds (MwPreview *self, MwRect bounds);
/* Shows only @area and its surroundings. An empty area stands for the whole map. */
void mw_preview_set_focus (MwPreview *self, const MwRegion *area);
