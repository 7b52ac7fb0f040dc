#pragma once

#include "mw-canvas.h"
#include "mw-iso.h"
#include "mw-session.h"

#include <adwaita.h>

/* The isometric view of a level. It is drawn in the background, and a click in it shows that cell
 * on the canvas.
 *
 * Signals:
 *   view-changed (): the user has turned, zoomed, panned or fitted the view.
 */
#define MW_TYPE_ISO_PANE (mw_iso_pane_get_type ())
G_DECLARE_FINAL_TYPE (MwIsoPane, mw_iso_pane, MW, ISO_PANE, AdwBin)

/* Call it once. The tools work here too. The keys stay with @canvas, which is borrowed. */
void mw_iso_pane_attach (MwIsoPane *self, MwSession *session, MwCanvas *canvas);
const MwIsoView *mw_iso_pane_get_view (MwIsoPane *self);
/* A scale of 0 keeps the level fitted. */
void mw_iso_pane_set_view (MwIsoPane *self, MwIsoView view);
gboolean mw_iso_pane_is_fitted (MwIsoPane *self);
void mw_iso_pane_set_overlays (MwIsoPane *self, MwOverlays overlays);
