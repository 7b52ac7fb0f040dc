#pragma once

#include "mw-analysis.h"
#include "mw-canvas.h"

#include <adwaita.h>

/* The isometric view of a level. It is drawn in the background, and a click in it shows that cell
 * on the canvas. */
#define MW_TYPE_ISO_PANE (mw_iso_pane_get_type ())
G_DECLARE_FINAL_TYPE (MwIsoPane, mw_iso_pane, MW, ISO_PANE, AdwBin)

/* All must outlive it. */
void mw_iso_pane_follow (MwIsoPane *self, MwWorkbench *workbench, MwCanvas *canvas,
                         MwAnalysis *analysis);
void mw_iso_pane_set_overlays (MwIsoPane *self, MwOverlays overlays);
