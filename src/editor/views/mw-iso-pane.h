#pragma once

#include "mw-canvas.h"
#include "mw-iso.h"
#include "mw-session.h"

#include <adwaita.h>

/* The isometric view of a level. It is drawn in the background, and a click in it shows that cell
 * on the canvas. */
#define MW_TYPE_ISO_PANE (mw_iso_pane_get_type ())
G_DECLARE_FINAL_TYPE (MwIsoPane, mw_iso_pane, MW, ISO_PANE, AdwBin)

/* Call it once. The tools work here too. The keys stay with @canvas, which is borrowed. */
void mw_iso_pane_attach (MwIsoPane *self, MwSession *session, MwCanvas *canvas);
const MwIsoView *mw_iso_pane_get_view (MwIsoPane *self);
void mw_iso_pane_set_overlays (MwIsoPane *self, MwOverlays overlays);
