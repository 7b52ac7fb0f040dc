#pragma once

#include "mw-campaign-keeper.h"
#include "mw-level-list.h"

/* The maps folder beside the tabs. */
#define MW_TYPE_CAMPAIGN_SIDEBAR (mw_campaign_sidebar_get_type ())
G_DECLARE_FINAL_TYPE (MwCampaignSidebar, mw_campaign_sidebar, MW, CAMPAIGN_SIDEBAR, GtkBox)

/* Once. A right click on a level shows @menu. */
void mw_campaign_sidebar_follow (MwCampaignSidebar *self, MwCampaignKeeper *keeper,
                                 GMenuModel *menu);
MwLevelList *mw_campaign_sidebar_get_list (MwCampaignSidebar *self);
