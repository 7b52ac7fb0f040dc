/* Offers the user's stamps and the bundled ones.
 *
 * Signals:
 *   chosen (MwClip *): the user has clicked this stamp.
 */

#pragma once

#include "mw-map.h"

#include <adwaita.h>

#define MW_TYPE_STAMPS_PANEL (mw_stamps_panel_get_type ())
G_DECLARE_FINAL_TYPE (MwStampsPanel, mw_stamps_panel, MW, STAMPS_PANEL, AdwBin)

GtkWidget *mw_stamps_panel_new (MwKind kind);
