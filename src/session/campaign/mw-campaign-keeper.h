#pragma once

#include "mw-campaign-history.h"

/* The open maps folder. It follows the disk and the unsaved changes of a workspace.
 *
 * Signals:
 *   changed (): the folder, what it holds, or whether it is busy.
 */
#define MW_TYPE_CAMPAIGN_KEEPER (mw_campaign_keeper_get_type ())
G_DECLARE_FINAL_TYPE (MwCampaignKeeper, mw_campaign_keeper, MW, CAMPAIGN_KEEPER, GObject)

MwCampaignKeeper *mw_campaign_keeper_new (MwWorkspace *workspace);
/* Of MwCampaignLevel. */
GListModel *mw_campaign_keeper_get_levels (MwCampaignKeeper *self);

/* @folder is a maps folder, or NULL to have none open. */
void mw_campaign_keeper_open (MwCampaignKeeper *self, GFile *folder);
GFile *mw_campaign_keeper_get_folder (MwCampaignKeeper *self);
/* NULL until it has been read. It lasts until the next change. */
const MwCampaign *mw_campaign_keeper_get (MwCampaignKeeper *self);
/* Why the folder could not be read, or NULL. */
const GError *mw_campaign_keeper_get_error (MwCampaignKeeper *self);
/* That of @session's file; or NULL. */
MwCampaignLevel *mw_campaign_keeper_find (MwCampaignKeeper *self, MwSession *session);
void mw_campaign_keeper_open_level (MwCampaignKeeper *self, const char *path);

/* Whether the campaign is read, and shows the last revision. Only then may another be planned. */
gboolean mw_campaign_keeper_is_ready (MwCampaignKeeper *self);
/* It lasts as long as the keeper, and holds the changes to earlier folders too. */
MwCampaignHistory *mw_campaign_keeper_get_history (MwCampaignKeeper *self);
/* Hands @revision to that history; see mw_campaign_history_apply(). */
gboolean mw_campaign_keeper_revise (MwCampaignKeeper *self, MwRevision *revision,
                                    const char *description);
