#pragma once

#include "mw-campaign-history.h"

/* Keeps the campaign of the open maps folder up to date with the disk and with unsaved edits.
 *
 * Signals:
 *   changed (): the folder, what it holds, or whether it is ready has changed.
 */
#define MW_TYPE_CAMPAIGN_MONITOR (mw_campaign_monitor_get_type ())
G_DECLARE_FINAL_TYPE (MwCampaignMonitor, mw_campaign_monitor, MW, CAMPAIGN_MONITOR, GObject)

MwCampaignMonitor *mw_campaign_monitor_new (MwWorkspace *workspace);
/* The items are of type MwCampaignLevel. */
GListModel *mw_campaign_monitor_get_levels (MwCampaignMonitor *self);

/* @folder is a maps folder, or NULL to have none open. */
void mw_campaign_monitor_open (MwCampaignMonitor *self, GFile *folder);
GFile *mw_campaign_monitor_get_folder (MwCampaignMonitor *self);
/* Returns NULL until the folder has been read. The result is valid until the next "changed". */
const MwCampaign *mw_campaign_monitor_get (MwCampaignMonitor *self);
/* Returns why the folder could not be read, or NULL. */
const GError *mw_campaign_monitor_get_error (MwCampaignMonitor *self);
/* Returns the level that @session has open, or NULL. */
MwCampaignLevel *mw_campaign_monitor_find (MwCampaignMonitor *self, MwSession *session);
void mw_campaign_monitor_open_level (MwCampaignMonitor *self, const char *path);

/* Returns whether the campaign is read and shows the last change, so that another may be
 * planned. */
gboolean mw_campaign_monitor_is_ready (MwCampaignMonitor *self);
/* The history lasts as long as @self, and holds the changes to earlier folders too. */
MwCampaignHistory *mw_campaign_monitor_get_history (MwCampaignMonitor *self);
/* Calls mw_campaign_history_apply() on that history. */
gboolean mw_campaign_monitor_apply_change (MwCampaignMonitor *self, MwCampaignChange *change,
                                           const char *description);
