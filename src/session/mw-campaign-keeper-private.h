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
  gboolean is_outdated; /* by a revision */

  gboolean is_revising;
  GPtrArray *history; /* of MwRevision */
};

void mw_campaign_keeper_read (MwCampaignKeeper *self);
