#pragma once

#include "mw-campaign-history.h"

/* Keeps the campaign of the open maps folder up to date with the disk and with unsaved edits.
 *
 * Signals:
 *   changed (): the folder, what it holds, or whether it is ready has changed.
 */
#define MW_TYPE_CAMPAIGN_KEEPER (mw_campaign_keeper_get_type ())
G_DECLARE_FINAL_TYPE (MwCampaignKeeper, mw_campaign_keeper, MW, CAMPAIGN_KEEPER, GObject)

MwCampaignKeeper *mw_campaign_keeper_new (MwWorkspace *workspace);
/* The items are of type MwCampaignLevel. */
GListModel *mw_campaign_keeper_get_levels (MwCampaignKeeper *self);

/* @folder is a maps folder, or NULL to have none open. */
void mw_campaign_keeper_open (MwCampaignKeeper *self, GFile *folder);
GFile *mw_campaign_keeper_get_folder (MwCampaignKeeper *self);
/* Returns NULL until the folder has been read. The result is valid until the next "changed". */
const MwCampaign *mw_campaign_keeper_get (MwCampaignKeeper *self);
/* Returns why the folder could not be read, or NULL. */
const GError *mw_campaign_keeper_get_error (MwCampaignKeeper *self);
/* Returns the level that @session has open, or NULL. */
MwCampaignLevel *mw_campaign_keeper_find (MwCampaignKeeper *self, MwSession *session);
void mw_campaign_keeper_open_level (MwCampaignKeeper *self, const char *path);

/* Returns whether the campaign is read and shows the last change, so that another may be
 * planned. */
gboolean mw_campaign_keeper_is_ready (MwCampaignKeeper *self);
/* The history lasts as long as @self, and holds the changes to earlier folders too. */
MwCampaignHistory *mw_campaign_keeper_get_history (MwCampaignKeeper *self);
/* Calls mw_campaign_history_apply() on that history. */
gboolean mw_campaign_keeper_revise (MwCampaignKeeper *self, MwRevision *change,
                                    const char *description);
