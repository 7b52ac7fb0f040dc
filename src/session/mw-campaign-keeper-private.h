#pragma once

#include "mw-campaign-keeper.h"

struct _MwCampaignKeeper
{
  GObject parent_instance;

  MwWorkspace *workspace;
  GFile *folder;
  MwCampaign *campaign;
  GError *error;
  GListStore *levels;

  GHashTable *monitors; /* by folder */
  guint timer;
  MwJob *reading;
  gboolean is_outdated; /* the campaign does not show the last revision yet */

  gboolean is_revising;
  GPtrArray *history; /* of MwRevision */
};

/* Drops a reading that is under way, and starts another unless a revision is running. */
void mw_campaign_keeper_read (MwCampaignKeeper *self);
