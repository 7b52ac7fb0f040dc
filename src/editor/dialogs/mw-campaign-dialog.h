#pragma once

#include "mw-workspace.h"

#include <adwaita.h>

#define MW_TYPE_CAMPAIGN_DIALOG (mw_campaign_dialog_get_type ())
G_DECLARE_FINAL_TYPE (MwCampaignDialog, mw_campaign_dialog, MW, CAMPAIGN_DIALOG, AdwWindow)

/* The levels in @folder, or in the maps folder inside it, as they are on disk. */
void mw_campaign_dialog_run (GtkWindow *window, MwWorkspace *workspace, GFile *folder);
