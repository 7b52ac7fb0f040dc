#pragma once

#include "mw-removed-tab.h"

/* Applies one campaign change to the files, in a thread, and then to the tabs of a workspace. */

typedef struct
{
  MwCampaignChange *inverse;
  GPtrArray *removed_tabs; /* of MwRemovedTab */
  GPtrArray *levels;       /* of MwSession: the open levels of the campaign */
  guint64 start_time;      /* by the clock of mw_history_clock_tick() */
} MwCampaignChangeResult;

/* Waits for the levels that are being saved, and makes later saves wait. @returning_tabs holds the
 * MwRemovedTab of each level that @change may bring back. Both must last until the callback. */
void mw_campaign_change_job_run_async (MwWorkspace *workspace, MwCampaignChange *change,
                                       GPtrArray *returning_tabs, GAsyncReadyCallback callback,
                                       gpointer data);
/* The outcome belongs to @result. If it is NULL, nothing has changed. */
MwCampaignChangeResult *mw_campaign_change_job_finish (GAsyncResult *result, GError **error);
