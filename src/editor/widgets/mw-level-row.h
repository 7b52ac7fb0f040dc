#pragma once

#include "mw-campaign.h"

#include <gtk/gtk.h>

/* Shows a level of a campaign. The row draws and checks the level only once it is in sight. */
#define MW_TYPE_LEVEL_ROW (mw_level_row_get_type ())
G_DECLARE_FINAL_TYPE (MwLevelRow, mw_level_row, MW, LEVEL_ROW, GtkWidget)

/* @level may be NULL. */
void mw_level_row_set_level (MwLevelRow *self, MwCampaignLevel *level);
MwCampaignLevel *mw_level_row_get_level (MwLevelRow *self);
