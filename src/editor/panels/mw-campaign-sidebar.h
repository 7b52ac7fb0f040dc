/* The sidebar lists the levels of the open campaign folder, beside the tabs. */

#pragma once

#include "mw-campaign-monitor.h"
#include "mw-level-list.h"

#define MW_TYPE_CAMPAIGN_SIDEBAR (mw_campaign_sidebar_get_type ())
G_DECLARE_FINAL_TYPE (MwCampaignSidebar, mw_campaign_sidebar, MW, CAMPAIGN_SIDEBAR, GtkBox)

/* Call this once. A right click on a level shows @menu. */
void mw_campaign_sidebar_attach (MwCampaignSidebar *self, MwCampaignMonitor *monitor,
                                 GMenuModel *menu);
MwLevelList *mw_campaign_sidebar_get_list (MwCampaignSidebar *self);
