/* Offers the user's stamps and the bundled ones for a kind of map. It is filled when first shown.
 */

#pragma once

#include "mw-toolbox.h"

#include <adwaita.h>

#define MW_TYPE_STAMPS_PANEL (mw_stamps_panel_get_type ())
G_DECLARE_FINAL_TYPE (MwStampsPanel, mw_stamps_panel, MW, STAMPS_PANEL, AdwBin)

GtkWidget *mw_stamps_panel_new (MwToolbox *toolbox);
