/* Asks for the name or the folder of a level, and changes the campaign accordingly. */

#pragma once

#include "mw-campaign-monitor.h"
#include "mw-flow.h"
#include "mw-level-list.h"

/* This says what the typed name is for. */
typedef enum
{
  MW_NAME_NEW_LEVEL, /* a new level that is played after the given one */
  MW_NAME_COPY,      /* a copy of the level */
  MW_NAME_LEVEL,     /* the level itself */
  MW_NAME_FOLDER     /* the folder to move the level to */
} MwNaming;

/* @level may be NULL for MW_NAME_NEW_LEVEL. A renamed or moved level stays selected in @list. */
void mw_name_level_async (MwLevelList *list, MwCampaignMonitor *monitor,
                          const MwCampaignLevel *level, MwNaming naming,
                          GAsyncReadyCallback callback, gpointer data);
/* Moves @level to @path without asking, and selects it there. */
void mw_rename_level (MwLevelList *list, MwCampaignMonitor *monitor, const MwCampaignLevel *level,
                      const char *path);
