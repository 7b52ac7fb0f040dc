/* This pane shows a level in isometric view, and lets the pointer pan, zoom and use the tools. It
 * records its view in the session, so that a new page starts from there. */

#pragma once

#include "mw-canvas.h"
#include "mw-iso.h"

#include <adwaita.h>

#define MW_TYPE_ISO_PANE (mw_iso_pane_get_type ())
G_DECLARE_FINAL_TYPE (MwIsoPane, mw_iso_pane, MW, ISO_PANE, AdwBin)

/* The pane starts hidden. The keyboard focus stays with @canvas, which is borrowed. */
GtkWidget *mw_iso_pane_new (MwSession *session, GSettings *settings, MwCanvas *canvas);
const MwIsoView *mw_iso_pane_get_view (MwIsoPane *self);
